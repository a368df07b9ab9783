mod sharing;
mod typed;
