//! Which sound goes with which event.

use crate::audio::Sound;
use crate::game::{Attempt, Event, Medal};
use crate::lab::reduction::Operation;

pub fn for_event(event: &Event, attempt: &Attempt) -> Option<Sound> {
    match event {
        Event::Pressed(cells) => {
            // Pitch rises to the right and sinks row by row, so a sweep plays a falling sequence.
            let layout = attempt.rules().layout();
            let step =
                |at: glam::Vec2| at.x as usize + ((layout.size.y - at.y + 0.5) / 2.0) as usize;
            Some(Sound::Presses(cells.iter().map(|&cell| step(layout.center(cell))).collect()))
        }
        Event::Operated(Operation::Add { from, to }) => Some(Sound::Presses(vec![*from, *to])),
        Event::Lifted(cells) => Some(Sound::Lift {
            cells: cells.len(),
            fifths: 5 * attempt.moves() / attempt.minimum().max(1),
        }),
        Event::Slipped(_) => Some(Sound::Slip),
        Event::Undone(_) | Event::Restarted => Some(Sound::Undo),
        Event::Noted(..)
        | Event::Marked(_)
        | Event::RuledOut(_)
        | Event::Operated(_)
        | Event::Hinted
        | Event::Pencilled => Some(Sound::Mark),
        Event::Cleared(outcome) if outcome.medal == Medal::Gold => Some(Sound::Gold),
        Event::Cleared(_) => Some(Sound::Clear),
        Event::Started | Event::Left | Event::Ended => None,
    }
}
