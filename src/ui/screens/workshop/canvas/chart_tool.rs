//! The editor's tool for charts: whole ones made to order, and single clues with their numbers filled in.

use egui::{Id, Rect, Ui};

use crate::deduction::{CellSet, Charted, FogRecipe, LineKind, Recipe, USUAL_GRADE};
use crate::editor::Edit;
use crate::puzzle::{Cell, Chart, ChartError, Clue, MAX_CHART_CELLS, Puzzle};
use crate::ui::screens::common::errand::show_note;
use crate::ui::screens::workshop::{DraftAnswer, Findings};
use crate::ui::screens::{Errand, Request, Scene, WorkshopRequest};
use crate::ui::style::{CORAL, MINT, STARLIGHT, Translations, problems, tr};
use crate::ui::widgets::board::{BoardView, ChartView, Marks};
use crate::ui::widgets::{Button, Text, controls};

/// What a click adds or removes.
#[derive(Clone, Copy, Default, PartialEq)]
enum Piece {
    #[default]
    Number,
    Lock,
    Cloud,
    Fog,
    Line(LineKind),
}

#[derive(Default)]
pub struct ChartTool {
    piece: Piece,
    /// Why the last click changed nothing.
    refusal: Option<String>,
}

/// Whether the draft's chart is true and fair.
pub fn verdict(ui: &mut Ui, texts: &Translations, answer: &DraftAnswer) {
    let Some(Findings { solved, chart }) = answer.findings else { return };
    let text = match chart {
        Err(problem) => Text::body(problem).color(CORAL),
        Ok(Some(charted)) if solved.puzzle.chart().is_some() => match charted.measure {
            Some(measure) => {
                let text = tr!(
                    texts,
                    "chart-fair",
                    grade = measure.grade,
                    insights = measure.insights,
                    stretch = measure.stretch
                );
                let text = if solved.puzzle.has_fog() {
                    tr!(texts, "chart-fair-fog", fair = text, crowd = measure.crowd)
                } else {
                    text
                };
                Text::body(text).color(MINT)
            }
            None if solved.puzzle.has_fog() => {
                Text::body(tr!(texts, "problem-fog-unfair")).color(STARLIGHT)
            }
            None => Text::body(tr!(texts, "chart-unfair")).color(STARLIGHT),
        },
        Ok(_) => return,
    };
    text.announce(ui);
}

impl ChartTool {
    pub fn board(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        room: Rect,
        cursor: &mut Cell,
        charted: Option<&Charted>,
    ) {
        let draft = scene.workbench.draft();
        let plain = BoardView::new(Id::unique("draft"), draft.rules(), draft.board());
        let plain = BoardView { shows_net: true, ..plain };
        let Some(charted) = charted else {
            plain.show(ui, scene.texts, room, cursor, scene.board_key());
            return;
        };
        let pressed = &draft.rules().no_presses();
        // Its author sees through the fog.
        let mut unfogged = charted.clone();
        let thin_fog = std::mem::take(&mut unfogged.chart.fog).into_iter().collect();
        let position = &unfogged.position(pressed, CellSet::default());
        let chart =
            Some(ChartView { thin_fog, ..ChartView::new(&charted.chart, position, pressed) });
        let marks = &|cell| Marks::of(&charted.solution, cell);
        let response = BoardView { marks, chart, ..plain }.show(
            ui,
            scene.texts,
            room,
            cursor,
            scene.board_key(),
        );

        let mut chart = charted.chart.clone();
        if let Some(cell) = response.activated {
            self.refusal = match self.toggle(&mut chart, draft, charted, cell) {
                Some(()) => None,
                None => Some(tr!(scene, "lock-on-a-press")),
            };
        } else if let Some(clue) =
            response.activated_clue.and_then(|source| source.clue(&charted.chart))
        {
            chart.clues.remove(clue);
        }
        if chart != charted.chart {
            match draft.with_chart(chart) {
                Ok(puzzle) => scene.edit(Edit::Replace(puzzle)),
                Err(error) => self.refusal = Some(problems::chart(scene.texts, &error)),
            }
        }
    }

    /// `None` for a lock on a cell that the solution presses.
    fn toggle(
        &self,
        chart: &mut Chart,
        draft: &Puzzle,
        charted: &Charted,
        cell: Cell,
    ) -> Option<()> {
        // A switch has no light to count or to hide, and stands in no line.
        let piece = if draft.rules().switch(cell).is_some() { Piece::Lock } else { self.piece };
        let clue = match piece {
            Piece::Cloud | Piece::Fog => {
                let cells = if piece == Piece::Fog { &mut chart.fog } else { &mut chart.clouds };
                if !cells.remove(&cell) {
                    cells.insert(cell);
                }
                return Some(());
            }
            Piece::Number => Clue::Number { cell, presses: 0 },
            Piece::Lock => Clue::Lock(cell),
            Piece::Line(kind) => {
                Clue::Line { cells: kind.through(draft.rules().layout(), cell), presses: 0 }
            }
        };
        chart.toggle(charted.filled_in(clue)?);
        Some(())
    }

    pub fn controls(&mut self, ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
        let shape = scene.workbench.draft().rules().shape().name();
        let mut pieces = vec![
            (Piece::Number, "number"),
            (Piece::Lock, "lock"),
            (Piece::Cloud, "cloud"),
            (Piece::Fog, "fog"),
        ];
        let lines = LineKind::ALL.into_iter().filter(|kind| kind.fits(shape));
        pieces.extend(lines.map(|kind| (Piece::Line(kind), kind.key())));
        if pieces.iter().all(|&(piece, _)| piece != self.piece) {
            self.piece = Piece::default();
        }
        let labeled =
            pieces.into_iter().map(|(piece, key)| (piece, tr!(scene, "chart-piece", piece = key)));
        if controls::choice(ui, &tr!(scene, "chart"), &mut self.piece, labeled).changed() {
            self.refusal = None;
        }
        ui.horizontal_wrapped(|ui| buttons(ui, scene, answer));
        if let Some(Findings { chart: Ok(None), .. }) = answer.findings {
            let why = match scene.workbench.draft().rules().check_chartable() {
                Err(ChartError::Meaningless) => tr!(scene, "chart-meaningless"),
                _ => tr!(scene, "draft-has-no-chart", limit = MAX_CHART_CELLS),
            };
            Text::body(why).color(STARLIGHT).announce(ui);
        }
        show_note(ui, scene, &[Errand::MakeChart]);
        if let Some(refusal) = &self.refusal {
            Text::body(refusal).color(STARLIGHT).announce(ui);
        }
    }
}

fn buttons(ui: &mut Ui, scene: &Scene, answer: &DraftAnswer) {
    // While the search goes on, a shorter solution could yet make the chart false.
    let can_have_chart = answer.findings.is_some_and(|it| !matches!(it.chart, Ok(None)));
    let is_ready = can_have_chart && answer.progress.is_none();
    let cells = scene.workbench.draft().rules().cell_count();
    let clouded = Recipe::clouded(USUAL_GRADE, cells, 100);
    let mut recipes = vec![
        (tr!(scene, "make-chart"), Recipe::clear(USUAL_GRADE)),
        (tr!(scene, "make-clouded-chart"), clouded),
    ];
    if scene.workbench.draft().rules().colors() == 2 {
        recipes.push((
            tr!(scene, "make-fogged-chart"),
            Recipe { fog: Some(FogRecipe::MIXED), ..clouded },
        ));
    }
    for (label, recipe) in recipes {
        if ui.add(Button::new(label).enabled(is_ready)).clicked() {
            scene.ask(Request::Workshop(WorkshopRequest::MakeChart(recipe)));
        }
    }
    if ui
        .add(
            Button::new(tr!(scene, "remove-chart"))
                .enabled(scene.workbench.draft().chart().is_some()),
        )
        .clicked()
    {
        scene.edit(Edit::Replace(scene.workbench.draft().without_chart()));
    }
}
