//! Which sound goes with which event.

use crate::audio::Sound;
use crate::game::{Attempt, Event, Medal};
use crate::puzzle::Layout;

pub fn for_event(event: &Event, attempt: &Attempt) -> Option<Sound> {
    match event {
        Event::Pressed(cells) => {
            // Pitch rises to the right and sinks row by row, so a sweep plays a falling sequence.
            let layout = Layout::new(attempt.rules().shape());
            let places = cells.iter().map(|&cell| layout.place(cell));
            Some(Sound::Presses(
                places.map(|(row, column)| column + (layout.rows - row) / 2).collect(),
            ))
        }
        Event::Undone(_) | Event::Restarted => Some(Sound::Undo),
        Event::Marked(_) | Event::Hinted => Some(Sound::Mark),
        Event::Cleared(outcome) if outcome.medal == Medal::Gold => Some(Sound::Gold),
        Event::Cleared(_) => Some(Sound::Clear),
        Event::Started | Event::Left | Event::Ended => None,
    }
}
