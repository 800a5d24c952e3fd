mod duel;
mod keys;
