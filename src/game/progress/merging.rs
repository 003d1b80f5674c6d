//! Brings together the progress of two windows.

use super::{Bookmark, Progress, Record};
use crate::game::{Endless, daily_of};

impl Progress {
    /// Adds what another window has saved since `base`. Both keep all that they earned. Of two attempts
    /// at one puzzle, the newer stands.
    pub fn merged_with(mut self, base: &Self, theirs: Self) -> Self {
        if self.bookmark == base.bookmark {
            self.bookmark = theirs.bookmark;
        }
        if self.voyage == base.voyage {
            self.voyage = theirs.voyage.or(self.voyage);
        }
        for (id, mut other) in theirs.records {
            let record = self.records.entry(id.clone()).or_insert_with(|| other.clone());
            // Merely opening a level makes a record, which must not count as a change.
            let opened = Record { code: other.code.clone(), ..Record::default() };
            let before = base.records.get(&id).unwrap_or(&opened);
            let has_two_boards = record.code != other.code;
            // Saves of version 1 and 2 have no times, so there the change or the length decides.
            let recency = |record: &Record| {
                let steps = record.unfinished.as_ref().map(|it| it.history.done.len());
                // A date may have had another puzzle in another version, and the one that was played stands.
                let is_played_day =
                    daily_of(&id).is_some() && (record.best.is_some() || steps.is_some());
                (is_played_day && has_two_boards, record.played_at, record != before, steps)
            };
            if recency(&other) > recency(record) {
                std::mem::swap(record, &mut other);
            }
            if record.code == other.code {
                record.best = record.best.take().into_iter().chain(other.best).min_by_key(Vec::len);
            } else if Endless::with_id(&id).is_some() {
                continue;
            }
            record.medal = record.medal.max(other.medal);
            record.naked_eye |= other.naked_eye;
            record.on_its_day |= other.on_its_day;
            record.flawless |= other.flawless;
        }
        self
    }

    /// Adds progress that the player has brought. The voyage goes on from wherever more has been earned,
    /// so that a first level which was opened meanwhile does not hide it.
    pub fn joined_by(self, brought: Self) -> Self {
        let nothing = Self::default();
        let leader = if brought.medals_above(&nothing) > self.medals_above(&nothing) {
            &brought
        } else {
            &self
        };
        let voyage = leader.last_voyage_level().map(|level| level.definition().id.clone());
        let mut joined = self.merged_with(&nothing, brought);
        joined.voyage = voyage.or(joined.voyage);
        joined
    }

    /// How many records have a better medal than in `before`.
    pub fn medals_above(&self, before: &Self) -> usize {
        let medal_before = |id: &String| before.records.get(id).and_then(|record| record.medal);
        self.records.iter().filter(|(id, record)| record.medal > medal_before(id)).count()
    }

    /// Only what was earned or played since `base`.
    pub fn without(&self, base: &Self) -> Self {
        let is_moved = self.bookmark != base.bookmark;
        let bookmark = if is_moved { self.bookmark.clone() } else { Bookmark::NotStarted };
        let mut news = Self { bookmark, ..Self::default() };
        if self.voyage != base.voyage {
            news.voyage = self.voyage.clone();
        }
        for (id, record) in &self.records {
            let record = match base.records.get(id) {
                Some(old) if old == record => continue,
                Some(old) => record.without(old),
                None => record.clone(),
            };
            news.records.insert(id.clone(), record);
        }
        news
    }
}

impl Record {
    fn without(&self, old: &Self) -> Self {
        let is_improved = self.best != old.best;
        Self {
            code: self.code.clone(),
            medal: if self.medal != old.medal || is_improved { self.medal } else { None },
            naked_eye: self.naked_eye && !old.naked_eye,
            on_its_day: self.on_its_day && !old.on_its_day,
            flawless: self.flawless && !old.flawless,
            best: if is_improved { self.best.clone() } else { None },
            unfinished: self.unfinished.clone(),
            played_at: self.played_at,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_window_keeps_the_mark_that_only_the_other_has_earned() {
        let with =
            |record| Progress { records: [("level".into(), record)].into(), ..Progress::default() };
        let by_eye = with(Record { naked_eye: true, ..Record::default() });
        let flawless = with(Record { flawless: true, ..Record::default() });
        let both = with(Record { naked_eye: true, flawless: true, ..Record::default() });
        assert_eq!(by_eye.clone().merged_with(&Progress::default(), flawless.clone()), both);
        assert_eq!(flawless.merged_with(&Progress::default(), by_eye), both);
    }
}
