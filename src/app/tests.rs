mod battle;
mod duel;
mod evening;
mod history;
mod keys;
mod paste;
mod secrets;
mod turns;
