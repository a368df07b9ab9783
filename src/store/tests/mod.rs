mod desk;
mod games;
mod tables;
