//! The tools and the lesson that an attempt begins with: those that its level names, and those that the
//! player has come to know elsewhere on the voyage.

use super::{Challenge, Game, Medal};
use crate::level::{Teaching, Tool, Topic, VoyageLevel};

#[derive(Clone, Debug, Default)]
pub(crate) struct Kit {
    pub tools: Vec<Tool>,
    pub topic: Option<Topic>,
    pub is_topic_learned: bool,
    /// The player has cleared a level of the topic, but none with gold.
    pub has_missed_gold: bool,
    /// The level announces a topic that the player has yet to learn.
    pub has_announcement: bool,
    pub makes_easy_crosses: bool,
}

fn levels_with(tool: Tool) -> impl Iterator<Item = VoyageLevel> {
    VoyageLevel::all().filter(move |level| level.definition().teaching.tools.contains(&tool))
}

impl Game {
    pub(super) fn kit_for(&self, challenge: &Challenge) -> Kit {
        let Teaching { topic, announces, mut tools } = challenge.teaching();
        let level = challenge.voyage_level();
        let is_off_voyage = level.is_none();
        // Once the sweep's planet is open, the planets before it have it too.
        let knows_sweep =
            is_off_voyage || levels_with(Tool::Sweep).any(|it| self.is_open(it.planet()));
        if knows_sweep && !tools.contains(&Tool::Sweep) {
            if !tools.iter().any(|tool| tool.is_in_telescope()) {
                tools.push(Tool::Table);
            }
            tools.push(Tool::Sweep);
        }
        let knows_patterns =
            is_off_voyage || levels_with(Tool::QuietPatterns).any(|it| self.has_gold(it));
        if knows_patterns && tools.contains(&Tool::Table) && !tools.contains(&Tool::QuietPatterns) {
            tools.push(Tool::QuietPatterns);
        }
        tools.retain(|&tool| tool != Tool::Survey);
        if self.has_earned_survey(level) {
            tools.push(Tool::Survey);
        }
        Kit {
            tools,
            topic,
            makes_easy_crosses: self.makes_easy_crosses,
            is_topic_learned: topic.is_some_and(|topic| self.has_learned(topic)),
            has_missed_gold: topic.is_some_and(|topic| {
                matches!(self.best_medal_on(topic), Some(Medal::Silver | Medal::Bronze))
            }),
            has_announcement: announces.is_some_and(|topic| !self.has_learned(topic)),
        }
    }

    fn has_gold(&self, level: VoyageLevel) -> bool {
        self.progress.medal(level) == Some(Medal::Gold)
    }

    fn has_learned(&self, topic: Topic) -> bool {
        self.best_medal_on(topic) == Some(Medal::Gold)
    }

    fn best_medal_on(&self, topic: Topic) -> Option<Medal> {
        let levels =
            VoyageLevel::all().filter(|level| level.definition().teaching.topic == Some(topic));
        levels.filter_map(|level| self.progress.medal(level)).max()
    }

    /// The first gold with the table earns it for that planet. Off the voyage, the first such planet counts.
    fn has_earned_survey(&self, level: Option<VoyageLevel>) -> bool {
        let planet = level.or(levels_with(Tool::Survey).next()).map(VoyageLevel::planet);
        let mut by_table = levels_with(Tool::Survey).filter(|level| !level.definition().by_eye);
        by_table.any(|level| Some(level.planet()) == planet && self.has_gold(level))
    }
}
