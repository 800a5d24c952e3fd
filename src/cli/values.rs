//! Parsers for the values of options.

use std::str::FromStr;

use battleship_engine::Player;
use battleship_game::notation::parse_player;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;

pub fn parse_date(text: &str) -> Result<Date, &'static str> {
    let date = Date::strptime("%Y-%m-%d", text.trim()).ok().filter(|date| date.year() >= 1000);
    date.ok_or("expected a real date with a year of four digits, such as 2026-01-31")
}

pub fn parse_seat() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(["1", "2"]).try_map(|number| parse_player(&number))
}

pub fn parse_name<T>(choices: impl Iterator<Item = T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = strum::ParseError> + Into<&'static str> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.map(T::into)).try_map(|name| name.parse::<T>())
}
