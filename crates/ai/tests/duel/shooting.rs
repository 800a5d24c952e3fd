use battleship_ai::Duellist;
use battleship_engine::{Cell, Chart, Layout, Waters};
use rand::rngs::ChaCha8Rng;

/// Each shot, with what was known before it.
pub fn sink(duellist: &Duellist, fleet: Layout, random: &mut ChaCha8Rng) -> Vec<(Chart, Cell)> {
    let mut waters = Waters::new(fleet);
    let shoot = || {
        let chart = Some(waters.chart().clone()).filter(|chart| !chart.afloat().is_empty())?;
        let cell = duellist.aim(&chart, 1, random)[0];
        waters.shoot(cell).unwrap();
        Some((chart, cell))
    };
    std::iter::from_fn(shoot).collect()
}
