/// One of several things, of which there is always at least one.
#[derive(Clone, Debug)]
pub struct Choice<T> {
    items: Vec<T>,
    selected: usize,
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
        Ok(Self { items, selected: 0 })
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
        self.items.iter().rposition(|item| normalise(item.name()) == normalise(name)).ok_or_else(
            || {
                let names: Vec<_> = self.items.iter().map(T::name).collect();
                anyhow::anyhow!(
                    "there is no {} called '{name}'; choose from {}",
                    T::KIND,
                    names.join(", ")
                )
            },
        )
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

    /// Chooses the next or the previous item, round and round.
    pub fn cycle(&mut self, step: isize) {
        self.selected = step_round(self.selected, step, self.items.len());
    }
}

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
