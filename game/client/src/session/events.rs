//! What has happened since the last frame was drawn.

use super::Session;
use std::time::Duration;
use wishfall_sim::Event;

/// An event that no frame has taken by then, as in a hidden tab, is not worth showing.
const EVENTS_KEEP_FOR: Duration = Duration::from_millis(500);

impl Session {
    pub(super) fn gather_events(&mut self) {
        let (played, timeline) = (self.played, self.driver.timeline_mut());
        self.events.retain(|(at, _)| played - *at < EVENTS_KEEP_FOR);
        self.events.extend(timeline.take_events().map(|event| (played, event)));
        // An event names places and things of its own floor. Until a new floor is confirmed, any
        // of these may be of the last one.
        let earliest = std::mem::replace(&mut self.settled_on, timeline.confirmed_state().floor());
        if earliest != timeline.state().floor() {
            self.events.clear();
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.events.drain(..).map(|(_, event)| event).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::{Mode, Options, Plan};
    use std::sync::Arc;
    use wishfall_content::Content;
    use wishfall_netcode::TICK;
    use wishfall_sim::{EventKind, Floor, Hero, Hollow, Order, Point, Source};

    #[test]
    fn what_happened_on_one_floor_is_never_shown_on_the_next() {
        let folder = tempfile::tempdir().unwrap();
        let data_dir = Some(folder.path().into());
        let options = Options { hollow: Some(7), floor: 1, data_dir, ..Options::default() };
        let (surface, plan) =
            (Arc::new(Content::built_in().unwrap()), Plan::from_outside(Mode::Solo, &options));
        let mut session = Session::start(&surface, plan, &options).unwrap();
        let has_jumped_after = |session: &mut Session, ticks: u16| {
            (0..ticks).for_each(|_| session.run_for(TICK));
            session.events.iter().any(|(_, event)| event.kind == EventKind::Jumped)
        };
        session.hands.tap(Hero::Pip, Order::GiveUp.into());
        assert!(!has_jumped_after(&mut session, Hollow::PASSAGE.0 - 12));
        let jump = Event::new(Source::Hero(Hero::Pip), EventKind::Jumped, Point::new(0, 0));
        session.events.push((session.played, jump));
        assert!(has_jumped_after(&mut session, 4));
        assert!(!has_jumped_after(&mut session, 12));
        assert_eq!(session.driver.timeline().state().floor(), Some(Floor::CAMP));
    }
}
