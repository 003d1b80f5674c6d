//! What the player has earned and left unfinished. A medal or a best count never gets worse.

mod bounds;
mod merging;

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::challenge::{daily_id, daily_of};
use super::{Attempt, Badge, Challenge, Endless, History, Medal};
use crate::level::{Face, VoyageLevel};
use crate::notation::code;
use crate::puzzle::{Cell, Puzzle};
use crate::sky::Constellation;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// By id. Records of levels that this version does not know are kept.
    pub records: BTreeMap<String, Record>,
    pub bookmark: Bookmark,
    /// The id of the last level of the voyage that was opened, whatever has been played since.
    pub voyage: Option<String>,
}

/// Where the player is, by the id of the last puzzle opened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Bookmark {
    #[default]
    NotStarted,
    Playing(String),
    Left(String),
}

impl Bookmark {
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::NotStarted => None,
            Self::Playing(id) | Self::Left(id) => Some(id),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    /// The share code of the board that `best` and `unfinished` belong to.
    pub code: String,
    pub medal: Option<Medal>,
    /// Gold was won without the telescope or the sweep key.
    pub naked_eye: bool,
    /// A daily sky was cleared on its own date, unassisted.
    pub on_its_day: bool,
    /// Gold was won on a chart with no wrong press, not even one that was undone.
    pub flawless: bool,
    /// The shortest clear that was not assisted.
    pub best: Option<Vec<Cell>>,
    pub unfinished: Option<Unfinished>,
    /// When a step or a mark was last made, in milliseconds since 1970. It is 0 if that is not known.
    pub played_at: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unfinished {
    pub history: History,
    pub marks: Vec<Cell>,
}

impl Progress {
    pub fn medal(&self, level: VoyageLevel) -> Option<Medal> {
        self.records.get(&level.definition().id)?.medal
    }

    /// The level's constellation, once it has been cleared.
    pub fn found(&self, level: VoyageLevel) -> Option<&'static Constellation> {
        self.medal(level).and(level.constellation())
    }

    pub fn has_badge(&self, challenge: &Challenge, badge: Badge) -> bool {
        self.records.get(&challenge.id()).is_some_and(|record| match badge {
            Badge::NakedEye => record.naked_eye,
            Badge::Flawless => record.flawless,
        })
    }

    pub fn has_any_flawless_mark(&self) -> bool {
        self.records.values().any(|record| record.flawless)
    }

    pub fn best(&self, challenge: &Challenge) -> Option<usize> {
        self.current_record(challenge)?.best.as_ref().map(Vec::len)
    }

    /// The same, where it says something: under fog every clear takes the minimum.
    pub fn best_to_show(&self, challenge: &Challenge) -> Option<usize> {
        if challenge.puzzle().has_fog() { None } else { self.best(challenge) }
    }

    pub fn medal_of(&self, challenge: &Challenge) -> Option<Medal> {
        self.records.get(&challenge.id())?.medal
    }

    pub fn has_unfinished(&self, challenge: &Challenge) -> bool {
        self.current_record(challenge).is_some_and(|record| record.unfinished.is_some())
    }

    pub fn daily(&self, face: Face, date: NaiveDate) -> Option<&Record> {
        self.records.get(&daily_id(face, date))
    }

    /// The days in a row that were each cleared on their own date. Today's may be still to come,
    /// and a run that lies ahead of a clock that was set back still counts.
    pub fn streak(&self, face: Face, today: NaiveDate) -> usize {
        let yesterday = today.pred_opt().unwrap_or(today);
        let dates = self.records.keys().filter_map(|id| Some(daily_of(id)?.1));
        let is_run_end =
            |date: &NaiveDate| date.succ_opt().is_none_or(|next| !self.was_on_its_day(face, next));
        let ends = dates.filter(|&date| date >= yesterday).filter(is_run_end);
        ends.map(|date| self.run_until(face, date)).max().unwrap_or(0)
    }

    /// The streak as it stood on clearing the sky of this date.
    pub fn run_until(&self, face: Face, date: NaiveDate) -> usize {
        let earlier = std::iter::successors(Some(date), NaiveDate::pred_opt);
        earlier.take_while(|&date| self.was_on_its_day(face, date)).count()
    }

    fn was_on_its_day(&self, face: Face, date: NaiveDate) -> bool {
        self.daily(face, date).is_some_and(|record| record.on_its_day)
    }

    /// The share code of the last board of free play, unless that has been cleared.
    pub fn free_sky(&self) -> Option<&str> {
        let record = self.records.get(Endless::FreePlay.id())?;
        let is_done = record.medal.is_some() && record.unfinished.is_none();
        if is_done { None } else { Some(&record.code) }
    }

    /// The endless board or the daily night that an id or a share code names, if it has been
    /// opened before. It would otherwise have to be made again.
    pub fn recorded(&self, target: &str) -> Option<Challenge> {
        if let Some((Face::Night, date)) = daily_of(target) {
            return self.recorded_night(date);
        }
        let is_named = |source: &Endless| {
            source.id() == target
                || self.records.get(source.id()).is_some_and(|it| it.code == target)
        };
        let source = Endless::BOTH.into_iter().find(is_named)?;
        Some(Challenge::Endless(source, self.board_of(source.id())?))
    }

    /// A date keeps the night that it was first opened with, whatever this version would make for it.
    pub fn recorded_night(&self, date: NaiveDate) -> Option<Challenge> {
        Some(Challenge::Daily(Face::Night, date, self.board_of(&daily_id(Face::Night, date))?))
    }

    fn board_of(&self, id: &str) -> Option<Puzzle> {
        code::decode(&self.records.get(id)?.code).ok()
    }

    /// The puzzle that was in play when the game was last closed.
    pub fn bookmarked(&self) -> Option<Challenge> {
        let Bookmark::Playing(id) = &self.bookmark else { return None };
        self.recorded(id).or_else(|| Challenge::find(id))
    }

    /// How many of these levels have this medal or a better one.
    pub fn count(&self, levels: impl Iterator<Item = VoyageLevel>, at_least: Medal) -> usize {
        levels.filter(|&level| self.medal(level) >= Some(at_least)).count()
    }

    /// A save of version 1 or 2 does not say, so its bookmark or its furthest medal stands in.
    pub fn last_voyage_level(&self) -> Option<VoyageLevel> {
        let bookmarked = self.bookmark.id();
        let last = self.voyage.as_deref().or(bookmarked).and_then(VoyageLevel::find);
        last.or_else(|| {
            let levels = Face::BOTH.into_iter().flat_map(Face::levels);
            levels.filter(|&level| self.medal(level).is_some()).max_by_key(|level| level.planet())
        })
    }

    /// The saved attempt at the same puzzle, if there is one and it is not this one.
    pub(super) fn resume(&self, attempt: &Attempt) -> Option<Attempt> {
        let saved = self.current_record(attempt.challenge())?.unfinished.as_ref()?;
        if attempt.unfinished().as_ref() == Some(saved) {
            return None;
        }
        attempt.resumed(saved)
    }

    pub(super) fn keep(&mut self, attempt: &Attempt, now: u64) {
        let voyage = attempt.challenge().voyage_level().or_else(|| self.last_voyage_level());
        self.voyage = voyage.map(|level| level.definition().id.clone());
        self.bookmark = Bookmark::Playing(attempt.challenge().id());

        let record = self.record_for(attempt.challenge(), now);
        let [before, after] =
            [record.unfinished.take(), attempt.unfinished()].map(Option::unwrap_or_default);
        // Opening a tool is no play, and must not outdate the moves of another window.
        if before.history.done != after.history.done || before.marks != after.marks {
            record.note_play(now);
        }
        record.unfinished = attempt.unfinished();
    }

    pub(super) fn award(&mut self, cleared: &Attempt, today: NaiveDate, now: u64) {
        let record = self.record_for(cleared.challenge(), now);
        record.unfinished = None;
        record.note_play(now);
        record.on_its_day |= !cleared.is_assisted()
            && matches!(cleared.challenge(), Challenge::Daily(_, date, _) if *date == today);
        record.naked_eye |= cleared.earns(Badge::NakedEye);
        record.flawless |= cleared.earns(Badge::Flawless);
        record.medal = record.medal.max(Some(cleared.medal()));
        if !cleared.is_assisted()
            && record.best.as_ref().is_none_or(|best| cleared.moves() < best.len())
        {
            record.best = Some(cleared.history().moves().collect());
        }
        self.bookmark = Bookmark::Left(cleared.challenge().id());
    }

    /// The record, unless it was made on a board that has since been replaced.
    fn current_record(&self, challenge: &Challenge) -> Option<&Record> {
        self.records
            .get(&challenge.id())
            .filter(|record| record.code == code::of(challenge.puzzle()))
    }

    fn record_for(&mut self, challenge: &Challenge, now: u64) -> &mut Record {
        let code = code::of(challenge.puzzle()).to_owned();
        let record = self.records.entry(challenge.id()).or_default();
        if record.code != code {
            if !record.code.is_empty() {
                record.note_play(now);
            }
            // A level keeps its medal when its board is replaced, but each endless sky is a new one.
            let medal =
                if matches!(challenge, Challenge::Endless(..)) { None } else { record.medal };
            let flawless = record.flawless && medal.is_some();
            *record = Record { code, medal, flawless, best: None, unfinished: None, ..*record };
        }
        record
    }
}

impl Record {
    /// A clock may be behind the one that made the record, and the time must still go forward.
    fn note_play(&mut self, now: u64) {
        self.played_at = now.max(self.played_at.saturating_add(1));
    }
}
