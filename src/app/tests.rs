mod battle;
mod duel;
mod history;
mod keys;
