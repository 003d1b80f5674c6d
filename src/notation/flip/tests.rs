use rand::RngExt;

use super::*;
use crate::notation::rows;
use crate::solver::solve;
use crate::testing::{random_puzzle, random_rules, reference, seeded};

fn save(position: usize, history: &str) -> String {
    let records =
        format!("SAVEFILE=Puzzles;GAME=Flip;CPARAMS=3x2c;DESC=12;STATEPOS={position};{history}")
            .replace("=12", "=99e674ccb,cc");
    let lines = records.split(';').filter_map(|record| record.split_once('='));
    lines.map(|(key, value)| format!("{key:8}:{}:{value}\r\n", value.len())).collect()
}

#[test]
fn ids_from_flip_have_their_minimum_and_are_written_back_unchanged() {
    for row in reference("flip-ids") {
        let puzzle = read(&row[1]).unwrap();
        let presses = solve(&puzzle).presses().unwrap().clone();
        assert!(looks_like(&row[1]) && puzzle.is_cleared_by(&presses));
        assert_eq!(
            (presses.count().to_string(), write(&puzzle).unwrap()),
            (row[0].clone(), row[1].clone())
        );
    }
}

#[test]
fn a_known_matrix_gets_its_name() {
    let knight = Description {
        rule: Rule::Knight,
        ..Description::new(Shape::Torus { width: 5, height: 6 })
    };
    for rules in [Rules::new(knight).unwrap(), Rules::classic(51, 50).unwrap()] {
        let puzzle = Puzzle::all_lit(rules);
        assert_eq!(read(&write(&puzzle).unwrap().to_uppercase().replace(':', "r:")), Ok(puzzle));
    }
}

#[test]
fn whatever_flip_can_express_comes_back_with_the_same_presses() {
    let mut rng = seeded(30);
    let all: Vec<_> = (0..8000).map(|_| random_rules(&mut rng)).filter(can_express).collect();
    assert!(all.len() > 50);
    for rules in all {
        let puzzle = random_puzzle(&rules, &mut rng);
        let back = read(&write(&puzzle).unwrap()).unwrap();
        assert!(
            back.board() == puzzle.board()
                && rules.cells().all(|cell| back.rules().reach(cell) == rules.reach(cell))
        );
    }
}

#[test]
fn a_save_opens_at_its_position() {
    let history = "MOVE=M0,0;SOLVE=S010000;RESTART=12;MOVE=M1,1";
    let boards = [1, 2, 3, 4, 5]
        .map(|position| rows::of_puzzle(&read(&save(position, history)).unwrap()).join("/"));
    assert_eq!(boards, ["110/011", "010/101", "010/101", "110/011", "000/000"]);
    assert_eq!(read(&save(6, history)), Err(FlipError::DamagedSave(9)));
    assert_eq!(read(&save(1, "DESC=12")), Err(FlipError::DamagedSave(6)));
    assert_eq!(read(&save(2, "MOVE=M3,0")), Err(FlipError::DamagedSave(6)));
    assert_eq!(
        read(&save(1, "").replace("Flip", "Loop")),
        Err(FlipError::OtherGame("Loop".into()))
    );
}

#[test]
fn slips_are_refused_or_leave_a_real_puzzle() {
    assert_eq!(read("5x5c#12345"), Err(FlipError::Seed));
    assert_eq!(read("3x2:99e674ccb,c"), Err(FlipError::Damaged));
    let mut rng = seeded(31);
    for text in
        ["3x2:99e674ccb,cc".into(), save(3, "MOVE=M0,0;MOVE=M2,1")].iter().cycle().take(5000)
    {
        let mut bytes = text.clone().into_bytes();
        let place = rng.random_range(0..bytes.len());
        bytes[place] = b"0139f:,x#\n-"[rng.random_range(0..11)];
        if let Ok(puzzle) = read(str::from_utf8(&bytes).unwrap()) {
            assert_eq!(read(&write(&puzzle).unwrap()), Ok(puzzle));
        }
    }
}

#[test]
fn an_id_is_read_with_one_number_for_its_size_and_out_of_a_link() {
    let puzzle = read("2x2:edb7,1").unwrap();
    let page = "https://puzzles.example/js/flip.html";
    for text in
        ["2:edb7,1".into(), format!("{page}#2x2:edb7,1"), format!(" {page}#2x2c%3Aedb7%2C1\n")]
    {
        assert!(looks_like(&text), "{text}");
        assert_eq!(read(&text).as_ref(), Ok(&puzzle), "{text}");
    }
    for seed in ["3x3c#hello".into(), "3c#1".into(), format!("{page}#3x3c%231234"), page.into()] {
        assert!(looks_like(&seed), "{seed}");
        assert_eq!(read(&seed), Err(FlipError::Seed), "{seed}");
    }
    for board in ["5x5: the door\n10\n01", "1#1#\n#1#1", "1#1", "1: 0,1", "2x2#door\n10\n01"] {
        assert!(!looks_like(board), "{board}");
    }
}

#[test]
fn the_drawing_that_flip_copies_has_the_board_and_each_press() {
    let drawing = "\
+---+---+---+
|   |   |   |
| ##|## |.. |
| # | ##| . |
+---+---+---+
| . |## | # |
| ..|###|## |
|   |   |   |
+---+---+---+
";
    let puzzle = read(&drawing.replace('\n', "\r\n")).unwrap();
    assert!(looks_like(drawing));
    assert_eq!(rows::of_puzzle(&puzzle), ["110", "011"]);
    assert_eq!(
        crate::notation::wiring::write(&puzzle.rules().description().rule).unwrap(),
        "1:1,2,4; 2:1,2,5,6; 3:2,3,6; 4:1,4,5; 5:1,2,4,5,6; 6:3,5,6"
    );
    let outward = drawing.replacen("|   |", "|#  |", 1);
    for damaged in [&drawing[..70], &drawing.replacen("##|", "#.|", 1), &outward] {
        assert_eq!(read(damaged), Err(FlipError::Damaged), "{damaged}");
    }
}
