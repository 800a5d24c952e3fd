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

    pub fn select(&mut self, name: &str) -> anyhow::Result<()> {
        let normalise = |name: &str| name.to_lowercase().replace("color", "colour");
        let Some(position) =
            self.items.iter().rposition(|item| normalise(item.name()) == normalise(name))
        else {
            let names: Vec<_> = self.items.iter().map(T::name).collect();
            anyhow::bail!(
                "there is no {} called '{name}'; choose from {}",
                T::KIND,
                names.join(", ")
            );
        };
        self.selected = position;
        Ok(())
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

fn step_round(position: usize, step: isize, count: usize) -> usize {
    (position as isize + step).rem_euclid(count as isize) as usize
}
