use std::fmt;

use itertools::Itertools;

/// One of several things, of which there is always at least one.
#[derive(Clone, Debug)]
pub struct Choice<T> {
    items: Vec<T>,
    selected: usize,
    faulty: Vec<Faulty>,
}

/// Something that would be on offer, but for a mistake in its file.
#[derive(Clone, Debug)]
pub struct Faulty {
    pub name: String,
    pub mistake: String,
}

/// Something that is chosen by its name.
pub trait Named {
    /// What such a thing is called in an error.
    const KIND: &str;

    fn name(&self) -> &str;
}

impl<T: Named> Choice<T> {
    /// The first item is chosen.
    pub fn new(items: Vec<T>) -> anyhow::Result<Self> {
        anyhow::ensure!(!items.is_empty(), "there is no {}", T::KIND);
        Ok(Self { items, selected: 0, faulty: Vec::new() })
    }

    pub fn current(&self) -> &T {
        &self.items[self.selected]
    }

    pub fn position(&self) -> usize {
        self.selected
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.items.iter()
    }

    /// The position of the last item with this name, so that one added later replaces a built-in one.
    pub fn find(&self, name: &str) -> anyhow::Result<usize> {
        let normalise = |name: &str| name.to_lowercase().replace("color", "colour");
        let is_meant = |other: &str| normalise(other) == normalise(name);
        if let Some(position) = self.items.iter().rposition(|item| is_meant(item.name())) {
            return Ok(position);
        }
        if let Some(faulty) = self.faulty.iter().find(|faulty| is_meant(&faulty.name)) {
            return Err(faulty.clone().into());
        }
        let names = self.items.iter().map(T::name).join(", ");
        anyhow::bail!("there is no {} called '{name}'; choose from {names}", T::KIND)
    }

    pub fn select(&mut self, name: &str) -> anyhow::Result<()> {
        self.find(name).map(|position| self.selected = position)
    }

    /// For a choice from another day, which may no longer be on offer.
    pub fn select_if_offered(&mut self, name: Option<&str>) {
        self.selected = name.and_then(|name| self.find(name).ok()).unwrap_or(self.selected);
    }

    /// Offers one more item.
    pub fn add(&mut self, item: T) {
        self.items.push(item);
    }

    /// Whoever asks for it is then told of its mistake. Returns a warning of that.
    pub fn withhold(&mut self, faulty: Faulty) -> String {
        let warning = format!("{faulty}. It is not offered.");
        self.faulty.push(faulty);
        warning
    }

    /// The position of the next or the previous item, round and round.
    pub fn find_neighbour(&self, step: isize) -> usize {
        step_round(self.selected, step, self.items.len())
    }

    pub fn select_position(&mut self, position: usize) {
        self.selected = position.min(self.items.len() - 1);
    }
}

impl fmt::Display for Faulty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.mistake.fmt(formatter)
    }
}

impl std::error::Error for Faulty {}

/// The next or the previous of `choices`, round and round.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, step: isize) -> T {
    let position = choices.iter().position(|&choice| choice == current);
    choices
        .get(position.map_or(0, |position| step_round(position, step, choices.len())))
        .copied()
        .unwrap_or(current)
}

pub fn step_round(position: usize, step: isize, count: usize) -> usize {
    (position as isize + step).rem_euclid(count as isize) as usize
}

/// The choice that has this name, in any case.
pub fn find_named<T: Copy + Into<&'static str>>(
    mut choices: impl Iterator<Item = T>,
    name: &str,
) -> Result<T, strum::ParseError> {
    let choice = choices.find(|&choice| choice.into().eq_ignore_ascii_case(name));
    choice.ok_or(strum::ParseError::VariantNotFound)
}
