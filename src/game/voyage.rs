//! Where the player may go, and where the way leads on.

use chrono::NaiveDate;

use super::{Access, Challenge, Endless, Game, Medal};
use crate::level::{Face, NightPlan, Planet, Syllabus, VoyageLevel, World};

impl Game {
    pub fn is_open(&self, planet: Planet) -> bool {
        self.access == Access::All || self.clears_to_open(planet) == 0
    }

    /// How many more levels of the planet before this one must be cleared to open it. Any count: by day,
    /// by night, and among its clear nights.
    pub fn clears_to_open(&self, planet: Planet) -> usize {
        let Some(before) = planet.previous() else { return 0 };
        // Mercury has only four levels, and is there to show what a press does.
        let needed: usize = if before == Planet::Mercury { 2 } else { 4 };
        let on_voyage = Face::BOTH.into_iter().flat_map(|face| before.levels(face));
        let clear_nights = World::Planet(before).levels().map(Challenge::Packed);
        let levels = on_voyage.map(Challenge::Level).chain(clear_nights);
        needed.saturating_sub(levels.filter(|it| self.progress.medal_of(it).is_some()).count())
    }

    /// Its planet is open, or it has been opened before, as by a link.
    pub fn is_in_reach(&self, level: VoyageLevel) -> bool {
        self.progress.records.contains_key(&level.definition().id) || self.is_open(level.planet())
    }

    /// A day that was played stays open, even if the clock has since been set back.
    pub fn has_risen(&self, face: Face, date: NaiveDate) -> bool {
        date <= self.today || self.progress.daily(face, date).is_some()
    }

    /// Where Continue leads on this face: the next uncleared level from where the player is, then any
    /// before that, and then the next without gold.
    pub fn continuation(&self, face: Face) -> Option<VoyageLevel> {
        let last = self.progress.last_voyage_level().unwrap_or(VoyageLevel::FIRST);
        let is_behind = |level: &VoyageLevel| {
            level.planet() < last.planet() || (level.face() == last.face() && *level < last)
        };
        let levels = face.way().skip_while(is_behind).chain(face.way());
        self.first_below(levels.clone(), Medal::Bronze)
            .or_else(|| self.first_below(levels, Medal::Gold))
    }

    fn first_below(
        &self,
        mut levels: impl Iterator<Item = VoyageLevel>,
        medal: Medal,
    ) -> Option<VoyageLevel> {
        levels.find(|&level| self.progress.medal(level) < Some(medal) && self.is_in_reach(level))
    }

    /// What follows the puzzle on screen, if anything does.
    pub fn following(&self) -> Option<Challenge> {
        match self.attempt()?.challenge() {
            Challenge::Packed(level) => level.following().map(Challenge::Packed),
            Challenge::Level(_) if self.is_at_the_end() => None,
            Challenge::Level(level) => {
                let is_near =
                    |next: &VoyageLevel| next.planet() == level.planet() || self.is_in_reach(*next);
                let next = level.following().filter(is_near);
                let is_new = |next: &VoyageLevel| self.progress.medal(*next).is_none();
                let onward = self.continuation(level.face_onward());
                // A level that has been cleared is played again only when no new one is in reach.
                next.filter(is_new)
                    .or(onward.filter(is_new))
                    .or(next)
                    .or(onward)
                    .map(Challenge::Level)
            }
            Challenge::Daily(..) | Challenge::Endless(..) | Challenge::Guest(_) => None,
        }
    }

    /// The first level of the planet that has just been opened, unless that follows anyway.
    pub fn shortcut(&self) -> Option<VoyageLevel> {
        let level = self.attempt()?.challenge().voyage_level()?;
        let first = self.outcome?.opened?.levels(level.face_onward()).next()?;
        if self.following() == Some(Challenge::Level(first)) { None } else { Some(first) }
    }

    /// Whether the player has earned the way to every planet, and cleared the last level of a face.
    pub fn has_made_the_voyage(&self) -> bool {
        let mut last_levels = Face::BOTH.into_iter().filter_map(|face| face.levels().last());
        last_levels.any(|level| self.progress.medal(level).is_some())
            && Planet::ALL.into_iter().all(|planet| self.clears_to_open(planet) == 0)
    }

    /// Whether the level that has just been cleared ends the voyage: it is the last, or it has opened
    /// the one planet that was missing.
    pub fn is_at_the_end(&self) -> bool {
        let level = self.attempt().and_then(|attempt| attempt.challenge().voyage_level());
        let (Some(level), Some(outcome)) = (level, self.outcome) else { return false };
        (level.following().is_none() || outcome.opened.is_some()) && self.has_made_the_voyage()
    }

    fn furthest_night(&self) -> Option<VoyageLevel> {
        Face::Night.levels().filter(|&level| self.progress.medal(level).is_some()).last()
    }

    /// What the nights teach, up to the furthest that has been cleared.
    pub fn syllabus(&self) -> Syllabus {
        let furthest = self.furthest_night();
        let taught = Face::Night.levels().filter(|&level| Some(level) <= furthest);
        taught.fold(Syllabus::FIRST, |all, it| all.with(it.definition().teaching.topic))
    }

    /// The next night of "One more". It asks for what the constellations have taught so far, on a board of
    /// their size. Gold on the last one makes the board larger, by up to two, and bronze makes it smaller again.
    pub fn plan_one_more(&self, seed: u64) -> NightPlan {
        let syllabus = self.syllabus();
        let least = self.furthest_night().map_or(0, |level| level.planet().side()).max(4);
        let side = self.progress.recorded(Endless::OneMore.id()).map_or(least, |last| {
            let (side, _) = last.puzzle().rules().shape().size();
            match self.progress.medal_of(&last) {
                Some(Medal::Gold) => side + 1,
                Some(Medal::Bronze) => side - 1,
                Some(Medal::Silver) | None => side,
            }
        });
        let techniques = syllabus.techniques();
        let leaning = techniques[(seed % techniques.len() as u64) as usize];
        NightPlan::new(side.clamp(least, least + 2), syllabus, leaning)
    }
}
