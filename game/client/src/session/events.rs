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
