//! The window's behaviour, with no server and no sleeping.

mod advice;
mod card;
mod clipboard;
mod coach;
mod editor;
mod explanations;
mod fair;
mod journal;
mod keys;
mod languages;
mod legibility;
mod lessons;
mod mishaps;
mod monkey;
mod mouse;
mod panels;
mod ranks;
mod restarts;
mod review;
mod rig;
mod sizes;
mod slides;
mod statistics;
