//! Puts a display name in a form that x11rb reads rightly. Left alone, it rejects `unix:5`, takes
//! any socket path for display 0, and wraps a high number round to another TCP port.

const SOCKET_PREFIX: &str = "/tmp/.X11-unix/X";
const HIGHEST_OVER_TCP: u16 = u16::MAX - 6000;

pub fn normalise(name: &str) -> Result<String, &'static str> {
    const MALFORMED: &str = "expected a name such as :0 or host:10.0";
    let path = name.strip_prefix("unix:").unwrap_or(name);
    let (place, number) = match path.strip_prefix(SOCKET_PREFIX) {
        Some(number) => ("unix", number),
        None if path.starts_with('/') => return Err("a socket must be in /tmp/.X11-unix"),
        None => name.rsplit_once(':').ok_or(MALFORMED)?,
    };
    let (display, screen) = number.split_once('.').unwrap_or((number, "0"));
    let parse = |digits: &str| digits.parse::<u16>().map_err(|_| MALFORMED);
    let display = parse(display)?;
    let screen = parse(screen)?;
    match place {
        "" if display <= HIGHEST_OVER_TCP => Ok(format!(":{display}.{screen}")),
        _ if ["", "unix"].contains(&place) || place.starts_with("unix/") => Ok(format!("unix/:{display}.{screen}")),
        _ if place.starts_with("unix:") => Err(MALFORMED),
        _ if display > HIGHEST_OVER_TCP => Err("its number is too high for TCP"),
        host => Ok(format!("{}:{display}.{screen}", host.replace(['[', ']'], ""))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_reaches_the_display_that_it_names() {
        for (name, normal) in [
            (":0", ":0.0"),
            ("unix:5", "unix/:5.0"),
            ("/tmp/.X11-unix/X7", "unix/:7.0"),
            ("unix:/tmp/.X11-unix/X7.1", "unix/:7.1"),
            (":60000", "unix/:60000.0"),
            ("localhost:10.0", "localhost:10.0"),
            ("[::1]:3", "::1:3.0"),
        ] {
            assert_eq!(normalise(name).as_deref(), Ok(normal));
        }
    }

    #[test]
    fn a_name_that_would_reach_another_display_is_refused() {
        for name in ["/run/some/socket", "unix:/run/some:0", "localhost:60000", ":70000", "nonsense", ":0.x", ""] {
            assert!(normalise(name).is_err(), "{name}");
        }
    }
}
