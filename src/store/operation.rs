//! The kinds of file operation, as far as a failing disk tells them apart.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Read,
    /// It takes room on the disk.
    Write,
    /// It only changes or removes a name, which a full disk allows.
    Name,
}

/// Tests put their faults in the place of this.
#[cfg(not(test))]
pub fn before(_: Operation) -> std::io::Result<()> {
    Ok(())
}
