mod battle;
mod duel;
mod keys;
