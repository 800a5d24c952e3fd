use super::assignment::ShotUse;
use crate::{Mode, Order, Part, SeaView};

impl SeaView {
    /// Shots at as many of the intact enemy parts in sight as the guns can reach, one each.
    /// If there are too few shots, cannons come first, then engines and radars.
    pub fn plan_broadside(&self) -> Vec<Order> {
        let priorities = [Part::Cannon, Part::Engine, Part::Radar, Part::Hull].into_iter();
        let contacts = priorities
            .flat_map(|part| self.contacts.iter().filter(move |contact| contact.part == part));
        let targets = contacts.map(|contact| contact.cell);
        if self.mode() == Mode::Basic {
            let shots = targets.map(|target| Order::Shoot { ship: None, target });
            return shots.take(1).filter(|&shot| self.check(shot).is_ok()).collect();
        }
        let mut assignment = self.known.assign_tasks();
        let earlier_tasks = assignment.servers.len();
        let reachable: Vec<_> =
            targets.filter(|&target| assignment.add(ShotUse::Shot(target))).collect();
        let guns =
            assignment.servers[earlier_tasks..].iter().map(|&index| self.known.entries[index].id);
        guns.zip(reachable).map(|(gun, target)| self.mode().phrase_shot(gun, target)).collect()
    }
}
