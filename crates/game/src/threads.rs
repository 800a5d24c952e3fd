//! Work that is done side by side, where a front end can do that.

use std::sync::OnceLock;

use itertools::Itertools;

/// Runs the work for each index below a count.
type ShareOut = fn(usize, &(dyn Fn(usize) + Sync));

#[derive(Clone, Copy)]
pub struct Threads(pub ShareOut);

impl Threads {
    /// Only the caller's own.
    pub const NONE: Self = Self(|count, work| (0..count).for_each(work));

    /// The results are in the order of the items.
    pub fn map<Item: Sync, T: Send + Sync>(
        self,
        items: &[Item],
        work: impl Fn(&Item) -> T + Sync,
    ) -> Vec<T> {
        let results = items.iter().map(|_| OnceLock::new()).collect_vec();
        self.0(items.len(), &|index| {
            results[index].get_or_init(|| work(&items[index]));
        });
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }
}
