pub mod desk;
mod games;
mod history;
mod tables;
