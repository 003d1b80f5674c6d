use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::notation::rows;
use crate::testing::{random_puzzle, random_rules, seeded};

fn read_as(reading: &Reading, text: &str) -> Result<String, TypedError> {
    reading.read(text).map(|puzzle| rows::of_puzzle(&puzzle).join("/"))
}

fn read(text: &str) -> Result<String, TypedError> {
    read_as(&Reading::default(), text)
}

#[test]
fn every_kind_of_spelling_gives_the_clean_board() {
    let spellings = [
        "110\n001",
        "110\r001\r",
        "\r\n  1 1 0 \r\n\r\n  0 0 1\r\n",
        "\t110\n\t001\n",
        "\t1 1 0\n\t0 0 1\n",
        "1,1,0,\n0,0,1",
        "\"1\";\"1\";\"0\"\n;;\n\"0\";\"0\";\"1\"\n;;\n",
        "My door,,,\n,,,\n,1,1,0\n,0,0,1\n",
        "sep=;\n1.0;1.0;0.0\n0.0;0.0;1.0",
        "A,B,C\n1,1,0\n0,0,1",
        "x\tX\t\n\t\tx\n",
        "TRUE,true,False\nFALSE,FALSE,TRUE",
        "on on off\noff off ON",
        "lit,lit,0\n0,0,lit",
        "| 1 | 1 | 0 |\n| 0 | 0 | 1 |",
        "[[1, 1, 0], [0, 0, 1]]",
        "{\"board\": [\n \"110\",\n \"001\"\n]}",
        "[[true,true,false],[false,false,true]]",
        "board = np.array([[1., 1., 0.],\n  [0., 0., 1.]], dtype=float32)",
        "[[1. 1.\n  0.]\n [0. 0. 1.]]",
        "1.00e+00 1.00e+00 0.00e+00\n0.00e+00 0.00e+00 1.00e+00",
        "A = [1 1 0; 0 0 1];",
        "[1 1 0\n 0 0 1]",
        "[1, 1, 0]\n[0, 0, 1]",
        "['x', 'x', '.'],\n['.', '.', 'x']",
        "110/001",
        "| 1 1 0 | 0 0 1 |",
        "110;001",
        "Level 10, the door [hard]\nsecond try\n====\n\n##.\n._#",
        "# 3x2\n110\n001",
        "問題\n**·\n··*",
        "```text\n🟨🟨⬛\u{FE0F}\n⬛⬛🟨\n```",
        "Door\n110/001",
        "Puzzle [1]\nxx.\n..x",
        "| A | B | C |\n|---|---|---|\n| 1 | 1 | 0 |\n| 0 | 0 | 1 |",
        "Door\r110\r001",
        "1E+00,1.0E+00,0E+00\n0,0,1",
        "１１０\n００１",
    ];
    for text in spellings {
        assert_eq!(read(text).as_deref(), Ok("110/001"), "{text:?}");
    }
}

#[test]
fn an_empty_row_is_dark_only_where_empty_cells_are() {
    assert_eq!(read("x,,\n,,\n,,x\n,,\n").as_deref(), Ok("100/000/001/000"));
    assert_eq!(read("x,x\n,\nx,x").as_deref(), Ok("11/11"));
}

#[test]
fn the_lit_symbol_can_be_named() {
    let lit = |symbol: &str, text| {
        read_as(&Reading { lit: Some(symbol.into()), ..Reading::default() }, text)
    };
    assert_eq!(read("XO\nOo"), Err(TypedError::Ambiguous("X".into(), "O".into())));
    assert_eq!(lit("o", "XO\nOo").as_deref(), Ok("01/11"));
    assert_eq!(lit("0", "10\n00").as_deref(), Ok("01/11"));
    assert_eq!(lit("Q", "XO\nOO"), Err(TypedError::NoSuchLit("Q".into())));
}

#[test]
fn what_would_be_a_guess_is_refused_with_its_line() {
    let stray = |line, symbol: &str| TypedError::Stray { line, symbol: symbol.into() };
    let cases = [
        (" \n,,\n", TypedError::Empty),
        ("10\n110\n011", TypedError::Ragged { line: 1, found: 2, expected: 3 }),
        ("1l0\n110\n011", stray(1, "l")),
        ("1O1O1\n11011\n01100", stray(1, "O")),
        ("10\n\n12", TypedError::NeedsColors { line: 3, value: 2, colors: 2 }),
        ("#REF!,1,0\n1,1,0\n0,1,1", stray(1, "!")),
        ("Door,\n,\nx,\n,x", TypedError::GapOrRow(2)),
        ("[ ][x]\n[x][ ]", TypedError::Brackets(1)),
        ("x.\n[x .]", TypedError::Brackets(2)),
        ("101101", TypedError::OneLine(6)),
        ("First\n10\n01\nSecond\n11\n00", TypedError::Text(4)),
        ("[[1, 0],\n [0, 1]", TypedError::Brackets(2)),
        ("10\n[0 1]", TypedError::Brackets(2)),
        ("[x][x]\n[x][x]", TypedError::Brackets(1)),
        (&"1\n".repeat(10_001), PuzzleError::SideTooLong.into()),
        (&"1".repeat(10_001), PuzzleError::SideTooLong.into()),
    ];
    for (text, error) in cases {
        assert_eq!(read(text), Err(error), "{text:.40}");
    }
    let hex = Reading { shape: ShapeName::Hex, ..Reading::default() };
    assert_eq!(
        read_as(&hex, "01\n11\n00"),
        Err(TypedError::Outline { line: 2, shape: ShapeName::Hex })
    );
}

#[test]
fn every_puzzle_comes_back_from_its_rows_and_from_one_line() {
    let mut rng = seeded(23);
    for _ in 0..500 {
        let puzzle = random_puzzle(&random_rules(&mut rng), &mut rng);
        for joint in ["\n", "/", ""] {
            let back =
                Reading::of(puzzle.rules()).read(&rows::of_puzzle(&puzzle).join(joint)).unwrap();
            // Text does not say where a graph's cells lie.
            assert!(
                back == puzzle
                    || (back.board() == puzzle.board()
                        && puzzle.rules().shape().name() == ShapeName::Graph)
            );
        }
    }
}

#[test]
fn noise_is_refused_or_is_a_real_puzzle() {
    let pieces = [
        "0", "1", "1", "2", "~", "x", ".", "[", "]", ",", ";", "\t", " ", "\n", "\n", "\r", "/",
        "|", "\"", "⬛", "\u{FE0F}", "off", "Title", "=",
    ];
    let (mut rng, mut accepted) = (seeded(24), 0);
    for _ in 0..40_000 {
        let text: String =
            (0..rng.random_range(0..12)).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
        let reading = Reading {
            shape: *ShapeName::ALL.choose(&mut rng).unwrap(),
            colors: rng.random_range(2..4),
            size: rng.random_bool(0.2).then(|| (rng.random_range(0..3), rng.random_range(0..3))),
            ..Reading::default()
        };
        if let Ok(puzzle) = reading.read(&text) {
            accepted += 1;
            assert_eq!(
                Reading::of(puzzle.rules()).read(&rows::of_puzzle(&puzzle).join("\n")),
                Ok(puzzle)
            );
        }
    }
    assert!(accepted > 500);
}
