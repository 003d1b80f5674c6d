use rand::RngExt;

use super::*;
use crate::notation::{rows, wiring};
use crate::puzzle::{Cell, Order, Rule, RuleName, Shape, ShapeName};

#[test]
fn stars_and_links_stay_in_place_as_the_board_changes_around_them() {
    let mut editor = Editor::default();
    let cell = Cell::new;
    let edits = [
        Edit::Reshape(ShapeName::Grid, 3, 1),
        Edit::Paint(cell(2), 1),
        Edit::Link(cell(2), cell(0)),
        Edit::Hole(0, 1),
        Edit::Reshape(ShapeName::Grid, 4, 1),
    ];
    for edit in edits {
        editor.apply(edit);
    }

    assert_eq!(
        (rows::of_puzzle(editor.draft()), wiring_of(&editor)),
        (vec!["0~10".into()], "1:1; 2:1,2; 3:3".into())
    );
}

#[test]
fn a_drag_through_the_size_that_it_began_at_loses_nothing() {
    let mut editor = Editor::default();
    editor.apply(Edit::Fill(1));
    let start = editor.draft().clone();
    for width in [2, 5, 6] {
        editor.apply_from(&start, Edit::Reshape(ShapeName::Grid, width, 5));
    }
    assert_eq!(editor.draft().board().lit_count(), 25);
    editor.undo();
    assert_eq!(*editor.draft(), start);
}

#[test]
fn any_edits_can_be_undone_and_redone() {
    let mut rng = crate::testing::seeded(32);
    let mut editor = Editor::default();
    let mut drafts = vec![editor.draft().clone()];
    for _ in 0..600 {
        let [a, b] = [0; 2].map(|_| rng.random_range(0..8));
        editor.apply(match rng.random_range(0..16) {
            0 => Edit::Paint(Cell::new(a), b as u8),
            1 => Edit::Fill(a as u8),
            2 => Edit::Reshape(ShapeName::ALL[rng.random_range(0..5)], a * a / 2, b),
            3 => Edit::Rule(RuleName::ALL.get(a).copied()),
            4 => Edit::Colors(a as u8),
            5 => Edit::Goal(a as u8),
            6 => Edit::Hole(a, b),
            7 => Edit::AddSwitch,
            8 => Edit::RemoveSwitch(Cell::new(editor.draft().rules().cell_count() + b / 4)),
            9 => Edit::PaintGoal(Cell::new(a), b as u8),
            10 => Edit::AllSame,
            11 => Edit::Place(Cell::new(a), rng.random()),
            12 => Edit::PressableCells(a > 3),
            13 => Edit::Order(Order::ALL.get(a).copied()),
            _ => Edit::Link(Cell::new(a), Cell::new(b)),
        });
        drafts.push(editor.draft().clone());
    }
    drafts.dedup();
    assert!(drafts.len() > 150);
    for draft in drafts.iter().rev() {
        assert_eq!(editor.draft(), draft);
        editor.undo();
    }
    for draft in &drafts {
        assert_eq!(editor.draft(), draft);
        editor.redo();
    }
}

fn edited(edits: impl IntoIterator<Item = Edit>) -> Editor {
    let mut editor = Editor::default();
    for edit in edits {
        editor.apply(edit);
    }
    editor
}

fn wiring_of(editor: &Editor) -> String {
    wiring::write(&editor.draft().rules().description().rule).unwrap()
}

#[test]
fn a_recorded_pull_is_the_difference_that_it_made() {
    let mut editor = edited([
        Edit::Reshape(ShapeName::Grid, 3, 1),
        Edit::Colors(4),
        Edit::Paint(Cell::new(0), 3),
        Edit::AddSwitch,
        Edit::AddSwitch,
    ]);
    let shows = |values: &[u8]| {
        Puzzle::new(editor.draft().rules().clone(), values).unwrap().board().clone()
    };
    let (first, second) = (shows(&[0, 2, 0]), shows(&[0, 1, 1]));
    editor.apply(Edit::Record(Cell::new(3), first, Pulled::AndLeft));
    editor.apply(Edit::Record(Cell::new(4), second, Pulled::AndPutBack));
    assert_eq!(wiring_of(&editor), "A:1,2*2; B:2*-1,3");
    assert_eq!(rows::of_puzzle(editor.draft()), ["020"]);
}

#[test]
fn switches_keep_their_work_through_a_change_of_size_and_get_names_that_are_free() {
    let first = Cell::new(4);
    let mut editor = edited([
        Edit::Reshape(ShapeName::Grid, 2, 2),
        Edit::AddSwitch,
        Edit::AddSwitch,
        Edit::Link(Cell::new(5), Cell::new(3)),
    ]);
    editor.apply(Edit::RenameSwitch(first, "B".into()));
    editor.apply(Edit::RemoveSwitch(first));
    editor.apply(Edit::AddSwitch);
    editor.apply(Edit::Reshape(ShapeName::Grid, 3, 2));
    assert_eq!(wiring_of(&editor), "B:5; A:");
    for _ in 0..2 {
        editor.apply(Edit::RemoveSwitch(Cell::new(6)));
    }
    assert_eq!(editor.draft().rules().description().rule, Rule::Plus);
}

#[test]
fn a_graph_keeps_its_places_and_links_as_it_grows_and_shrinks() {
    let mut editor = edited([
        Edit::Reshape(ShapeName::Graph, 4, 4),
        Edit::Place(Cell::new(1), (120, 120)),
        Edit::Link(Cell::new(1), Cell::new(3)),
    ]);
    let before = editor.draft().clone();
    let places = |draft: &Puzzle| match draft.rules().shape() {
        Shape::Graph { places } => places.clone(),
        _ => panic!("not a graph"),
    };
    assert_eq!(places(&before)[1], (120, 120));
    editor.apply(Edit::Place(Cell::new(2), (125, 120)));
    assert_eq!(*editor.draft(), before, "a star was put on another");
    editor.apply(Edit::Reshape(ShapeName::Graph, 24, 24));
    assert_eq!(places(editor.draft())[..4], places(&before));
    assert_eq!(
        places(editor.draft()).into_iter().collect::<std::collections::HashSet<_>>().len(),
        24
    );
    editor.apply(Edit::Reshape(ShapeName::Graph, 4, 4));
    assert_eq!(*editor.draft(), before);
}

#[test]
fn an_edit_that_the_order_cannot_have_lifts_the_order() {
    let mut editor = edited([Edit::Order(Some(Order::Lit))]);
    assert_eq!(editor.draft().rules().order(), Some(Order::Lit));
    editor.apply(Edit::Reshape(ShapeName::Grid, 6, 5));
    assert_eq!((editor.draft().rules().cell_count(), editor.draft().rules().order()), (30, None));
}

#[test]
fn giving_up_a_new_switch_leaves_no_trace_and_an_idle_one_counts_as_recorded() {
    let mut bench = Workbench::default();
    let before = bench.draft().clone();
    bench.apply(Action::RecordNewSwitch);
    bench.apply(Action::Edit(Edit::RenameSwitch(Cell::new(25), "Red".into())));
    bench.apply(Action::CancelRecording);
    assert!(*bench.draft() == before && !bench.editor().can_undo() && !bench.editor().can_redo());

    bench.apply(Action::RecordNewSwitch);
    assert!(bench.is_unrecorded(&bench.draft().rules().switches()[0]));
    bench.apply(Action::FinishRecording(Pulled::AndLeft));
    assert!(!bench.is_unrecorded(&bench.draft().rules().switches()[0]));
}

#[test]
fn a_plate_that_is_tried_to_the_left_records_what_it_does_to_the_right() {
    let mut bench = Workbench::on(Kind::Lock.blank());
    bench.apply(Action::BeginRecording(Cell::new(0)));
    bench.apply(Action::PaintRecording(Cell::new(0), 2));
    bench.apply(Action::PaintRecording(Cell::new(4), 4));
    bench.apply(Action::FinishRecording(Pulled::AndLeft));
    assert_eq!(bench.draft().rules().effect(Cell::new(0)), [(Cell::new(0), 1), (Cell::new(4), -1)]);
}

#[test]
fn each_kind_is_known_again_from_its_rules() {
    for kind in Kind::ALL {
        assert_eq!([Kind::of(kind.blank().rules()), Kind::of(kind.sample().rules())], [kind; 2]);
    }
}
