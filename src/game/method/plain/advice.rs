//! Advice that holds for any puzzle, since it needs only a shortest way.

use crate::game::advice::{rings, shaded};
use crate::game::{
    Advice, Argument, Attempt, Lesson, Remedy, Review, ReviewPart, Sentence, Shade, say,
};
use crate::level::DeepSpacePack;
use crate::puzzle::{Cell, Rule};
use crate::solver::Waste;

/// Something true of any variant, which names no cell.
pub fn general_idea(attempt: &Attempt) -> Sentence {
    let rules = attempt.rules();
    match (&rules.description().rule, attempt.way()) {
        (Rule::Geared(_), Some(way)) => {
            let different = way.presses().vector.support().count();
            say!("idea-gears", presses = way.len(), different = different)
        }
        _ => {
            say!("idea-footprints", input = Argument::Input, most = usize::from(rules.colors() - 1))
        }
    }
}

/// The free hint, then the row of the way's first move, and then its cell with the reason for it.
pub fn pointers(attempt: &Attempt, free: Advice, reason: Option<Sentence>) -> Vec<Advice> {
    let moves = attempt.way().map(|way| way.moves()).unwrap_or_default();
    match moves.first() {
        Some(&cell) => {
            let reason = reason.unwrap_or(say!("reason-part-of", count = moves.len()));
            pointers_to(attempt, free, cell, reason)
        }
        None => vec![free],
    }
}

pub fn pointers_to(attempt: &Attempt, free: Advice, cell: Cell, reason: Sentence) -> Vec<Advice> {
    let rules = attempt.rules();
    let layout = rules.layout();
    let band = rules.cells_and_switches().filter(|&other| layout.band(other) == layout.band(cell));
    let row = Advice::saying(say!("hint-row", band = Argument::Band(cell)));
    let row = row.showing(shaded(band, Shade::Help)).assisting();
    let star = Advice::saying(say!("hint-star", place = Argument::Place(cell), reason = reason));
    let star =
        Advice { cursor: Some(cell), ..star.showing(rings(&rules.presses([cell]))).assisting() };
    // Switches stand in no row.
    if rules.switch(cell).is_some() { vec![free, star] } else { vec![free, row, star] }
}

/// The packs of deep space whose twists the puzzle has.
pub fn packs_like(attempt: &Attempt) -> Vec<DeepSpacePack> {
    match attempt.challenge().deep_space_pack() {
        Some(pack) => vec![pack],
        None => DeepSpacePack::all_in(attempt.rules().description()).collect(),
    }
}

pub fn twist_of(pack: DeepSpacePack) -> Sentence {
    say!("pack-twist", pack = pack.pack().id.as_str())
}

/// How the puzzle differs from the classic game, and how to go about it.
pub fn variant_lesson(attempt: &Attempt) -> Option<Lesson> {
    let packs = packs_like(attempt);
    let group = packs.first()?.pack().id.as_str();
    let mut idea: Vec<Sentence> = packs.iter().copied().map(twist_of).collect();
    let of_level = say!("level-method", id = attempt.challenge().id().as_str());
    match attempt.challenge().deep_space_pack() {
        // Each of its levels has a twist of its own.
        Some(DeepSpacePack::EngineRoom) => idea = vec![of_level],
        Some(DeepSpacePack::LitOnly | DeepSpacePack::Toggle) => idea.push(of_level),
        // Most packs' methods lean on a chart, which these rules cannot have.
        _ if attempt.rules().order().is_none() && attempt.rules().check_chartable().is_err() => {}
        _ => idea.push(say!("pack-method", pack = group, chart = Argument::KeyOf("telescope"))),
    }
    Some(Lesson::new(group, say!("twist"), idea))
}

/// For presses in any order, where waste can only cancel or be quiet.
pub fn review(attempt: &Attempt, remedy: impl FnOnce(&Waste) -> Remedy) -> Review {
    let rules = attempt.rules();
    let waste = Waste::new(rules, attempt.history().moves(), attempt.analysis().way.presses());
    let mut parts = Vec::new();
    let mut sum = waste.moves().to_string();
    for (saving, name, advice) in [
        (waste.cancelled(), say!("review-cancelled"), cancelled(&waste)),
        (waste.quiet_saving(), say!("review-quiet"), quiet(attempt, &waste)),
    ] {
        if saving > 0 {
            sum += &format!(" − {saving}");
            parts.push(ReviewPart { name, figure: format!("−{saving}"), advice });
        }
    }
    let count = waste.shortest.count();
    let advice = Advice::saying(say!("review-shortest-text", count = count));
    let advice = advice.showing(rings(&waste.shortest));
    parts.push(ReviewPart { name: say!("review-shortest"), figure: count.to_string(), advice });
    let next_time = remedy(&waste).sentence();
    Review { sum: Some(format!("{sum} = {count}")), parts, next_time }
}

fn cancelled(waste: &Waste) -> Advice {
    let mut cells = rings(&waste.kept);
    for (&times, cell) in waste.times.iter().zip((0..).map(Cell::new)) {
        if times > usize::from(waste.kept.times(cell)) {
            let highlight = cells.entry(cell).or_default();
            highlight.shade = Some(Shade::Wasted);
            highlight.label = Some(format!("×{times}"));
        }
    }
    Advice::saying(say!("review-cancelled-text", count = waste.cancelled())).showing(cells)
}

fn quiet(attempt: &Attempt, waste: &Waste) -> Advice {
    let mut cells = rings(&waste.kept);
    for cell in waste.quiet.moves() {
        let highlight = cells.entry(cell).or_default();
        highlight.shade = Some(Shade::Help);
        if let added @ 2.. = waste.quiet.times(cell) {
            highlight.label = Some(format!("+{added}"));
        }
    }
    let count = waste.quiet_saving();
    let sentence = if attempt.rules().description().wants_all_same() {
        say!("review-alike-text", count = count)
    } else {
        say!("review-quiet-text", count = count)
    };
    Advice::saying(sentence).showing(cells)
}
