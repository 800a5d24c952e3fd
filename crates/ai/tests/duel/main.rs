//! The computer's duels: its levels, master and the coach.

mod coach;
mod levels;
mod master;
mod samples;
