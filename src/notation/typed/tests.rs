use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::notation::rows;
use crate::testing::{random_puzzle, random_rules, seeded};

fn read_as(options: &TypedOptions, text: &str) -> Result<String, TypedError> {
    options.read(text, 1, &mut Vec::new()).map(|read| rows::of_puzzle(&read.puzzle).join("/"))
}

fn with_lit(symbol: &str) -> TypedOptions {
    let legend = Legend { lit: Some(symbol.into()), dark: None };
    TypedOptions { legend, ..TypedOptions::default() }
}

fn with_dark(symbol: &str) -> TypedOptions {
    let legend = Legend { lit: None, dark: Some(symbol.into()) };
    TypedOptions { legend, ..TypedOptions::default() }
}

fn read(text: &str) -> Result<String, TypedError> {
    read_as(&TypedOptions::default(), text)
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
        "Level 10, the door [hard]\nsecond try\n====\n\n##.\n..#",
        "# 3x2\n110\n001",
        "問題\n**·\n··*",
        "```text\n🟨🟨⬛\u{FE0F}\n⬛⬛🟨\n```",
        "Door\n110/001",
        "Puzzle [1]\nxx.\n..x",
        "| A | B | C |\n|---|---|---|\n| 1 | 1 | 0 |\n| 0 | 0 | 1 |",
        "Door\r110\r001",
        "1E+00,1.0E+00,0E+00\n0,0,1",
        "１１０\n００１",
        "[x][x][ ]\n[ ][ ][x]",
        "# Exported: 2017-01-04\n1,1,0\n0,0,1",
        "Room 101\nxx.\n..x",
        "Stage 1-1\n110\n001",
        "Level 1 hard\n1,1,0\n0,0,1",
        "3 2\n110\n001",
        "2 3\n1 1 0\n0 0 1",
        "110\n\n001",
        "|1|1|0|\n|-|-|-|\n|0|0|1|",
        "| 1 | 1 | 0 |\n|:-:|:-:|:-:|\n| 0 | 0 | 1 |",
        "|   |   |   |\n|---|---|---|\n| x | x |   |\n|   |   | x |",
        "| | | |\n|-|-|-|\n|x|x| |\n| | |x|",
        "x|x|-\n---|---|---\n-|-|x",
        "+-+-+-+\n|X|X|.|\n+-+-+-+\n|.|.|X|\n+-+-+-+",
        "┌─┬─┬─┐\n│1│1│0│\n├─┼─┼─┤\n│0│0│1│\n└─┴─┴─┘",
        "- 1 1 0\n- 0 0 1",
        "* xx.\n* ..x",
        "1-1-0\n0-0-1",
        "---\n110\n001\n---",
        "Door\n----\n- 1-1-0.\n- 0-0-1.",
        "110.\n001.",
        "1,00;1,00;0,00\n0,00;0,00;1,00",
        ";a;b;c\n1;1;1;0\n2;0;0;1",
        ",0,1,2\n0,1,1,0\n1,0,0,1",
        "  1 2 3\n1 x x .\n2 . . x",
        "| | A | B | C |\n|---|---|---|---|\n| 1 | x | x | |\n| 2 | | | x |",
        "1. 110\n2. 001",
        "Row 1: 1 1 0\nRow 2: 0 0 1",
        r#"[["\u2b50","\u2b50","\u2b1b"],["\u2b1b","\u2b1b","\u2b50"]]"#,
        r#"{"size": [3, 2], "name": "a [1]", "rows": [[1, 1, 0], [0, 0, 1]]}"#,
    ];
    for text in spellings {
        assert_eq!(read(text).as_deref(), Ok("110/001"), "{text:?}");
    }
}

#[test]
fn an_empty_row_is_dark_only_where_empty_cells_are() {
    assert_eq!(read("x,,\n,,\n,,x\n,,\n").as_deref(), Ok("100/000/001/000"));
    assert_eq!(read("1,0\n,\n1,1").as_deref(), Ok("10/11"));
}

#[test]
fn a_mark_that_is_the_only_dark_symbol_is_a_cell() {
    assert_eq!(read("---\nxx-\n---").as_deref(), Ok("000/110/000"));
    assert_eq!(read("- x -\n- x x").as_deref(), Ok("010/011"));
    assert_eq!(read("#..\n.#.").as_deref(), Ok("100/010"));
}

#[test]
fn a_text_with_two_readings_is_refused_until_the_size_picks_one() {
    let cases = [
        ("- 1 1\n- 1 1", 1, "011/011", "11/11"),
        ("xx\nxx\n--", 3, "11/11/00", "11/11"),
        ("1-1\n1-1", 1, "101/101", "11/11"),
        ("11.\n11.", 1, "110/110", "11/11"),
        ("x,x\n,\nx,x", 2, "11/00/11", "11/11"),
        ("1,1,\n1,1,", 1, "110/110", "11/11"),
        ("|x|-|\n|-|-|\n|-|x|", 2, "10/00/01", "10/01"),
    ];
    let size_of = |board: &str| (board.find('/').unwrap(), board.split('/').count());
    for (text, line, cells, layout) in cases {
        let (as_cells, as_layout) = (size_of(cells), size_of(layout));
        assert_eq!(
            read(text),
            Err(TypedError::TwoReadings { line, as_cells, as_layout }),
            "{text:?}"
        );
        for board in [cells, layout] {
            let sized = TypedOptions { size: Some(size_of(board)), ..TypedOptions::default() };
            assert_eq!(read_as(&sized, text).as_deref(), Ok(board), "{text:?}");
        }
    }
}

#[test]
fn labels_are_no_cells_even_where_they_could_be_colors() {
    let four = TypedOptions { colors: 4, ..TypedOptions::default() };
    for text in [
        ",1,2,3\n1,1,0,2\n2,3,3,1",
        "row,a,b,c\n1,1,0,2\n2,3,3,1",
        ",left,mid,right\n1,1,0,2\n2,3,3,1",
    ] {
        assert_eq!(read_as(&four, text).as_deref(), Ok("102/331"), "{text:?}");
    }
    assert_eq!(read_as(&four, ",1,2,3\n1,1,0,2").as_deref(), Ok("102"));
    // With no corner, they are a board like any other.
    assert_eq!(read_as(&four, "0,1,2\n1,1,0\n2,3,3").as_deref(), Ok("012/110/233"));
    assert_eq!(read_as(&four, "a,b,c\n1,1,0\n2,3,3").as_deref(), Ok("110/233"));
}

#[test]
fn the_lit_symbol_can_be_named() {
    let lit = |symbol: &str, text| read_as(&with_lit(symbol), text);
    assert_eq!(read("XO\nOo"), Err(TypedError::Ambiguous("X".into(), "O".into())));
    assert_eq!(lit("o", "XO\nOo").as_deref(), Ok("01/11"));
    assert_eq!(lit("0", "10\n00").as_deref(), Ok("01/11"));
    assert_eq!(lit("Q", "XO\nOO"), Err(TypedError::NoSuchSymbol("Q".into())));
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
        ("#REF!,1,0\n1,1,0\n0,1,1", stray(1, "#REF!")),
        ("Door,\n,\nx,\n,x", TypedError::GapOrRow(2)),
        ("x.\n[x .]", TypedError::Brackets(2)),
        ("101101", TypedError::OneLine(6)),
        ("First\n10\n01\nSecond\n11\n00", TypedError::Text(4)),
        ("[[1, 0],\n [0, 1]", TypedError::Brackets(2)),
        ("10\n[0 1]", TypedError::Brackets(2)),
        ("1011 # top\n0100\n0010", TypedError::CellsAndText(1)),
        ("1011 (top)\n0100\n0010", TypedError::CellsAndText(1)),
        ("Door: 1011\n0100\n0010", TypedError::CellsAndText(1)),
        ("1011\n0100\n0010 # last", TypedError::CellsAndText(3)),
        ("1,NaN\n0,1", stray(1, "NaN")),
        ("101\n010\n101\n\n111\n000\n111", TypedError::Blocks { count: 2, width: 3, height: 6 }),
        ("[[[1,0],[0,1]],[[1,1],[0,0]]]", TypedError::Blocks { count: 2, width: 2, height: 4 }),
        ("4 4\n101\n010\n101", TypedError::Ragged { line: 1, found: 2, expected: 3 }),
        ("OOO\nOOO", TypedError::LitOrDark("O".into())),
        ("X  \n X \n  X", TypedError::Spaces(2)),
        ("X X\n X \nX X", TypedError::Spaces(2)),
        ("XX \n XX", TypedError::Spaces(2)),
        ("XXX\n   \nXXX", TypedError::Spaces(2)),
        (" X \n X ", TypedError::Spaces(1)),
        ("10.\n011", TypedError::TwoDarks { line: 1, first: "0".into(), second: ".".into() }),
        ("1,0,0\n1,,1", TypedError::TwoDarks { line: 2, first: "0".into(), second: "".into() }),
        ("[[0,null],[null,0]]", stray(1, "null")),
        ("xx-\n--\n-x-", TypedError::Ragged { line: 2, found: 2, expected: 3 }),
        ("Puzzle [10]\n[[1,0],[0,1]]", TypedError::Brackets(1)),
        ("0x5400", TypedError::Mask { line: 1, mask: "0x5400".into() }),
        ("1 -1\n-1 1", TypedError::NotAValue { line: 1, number: "-1".into() }),
        ("[\n1,\n0,\n0,\n1\n]", TypedError::OneLine(4)),
        (&"1\n".repeat(10_001), PuzzleError::SideTooLong.into()),
        (&"1".repeat(10_001), PuzzleError::SideTooLong.into()),
    ];
    for (text, error) in cases {
        assert_eq!(read(text), Err(error), "{text:.40}");
    }
    let hex = TypedOptions { shape: ShapeName::Hex, ..TypedOptions::default() };
    assert_eq!(
        read_as(&hex, "01\n11\n00"),
        Err(TypedError::Outline { line: 2, shape: ShapeName::Hex })
    );
}

#[test]
fn a_value_that_is_too_high_is_refused_for_its_true_cause() {
    let colored = |colors, text| read_as(&TypedOptions { colors, ..TypedOptions::default() }, text);
    assert_eq!(colored(3, "123\n321"), Err(TypedError::NumberedFromOne { line: 1, colors: 3 }));
    assert_eq!(
        colored(3, "013\n210"),
        Err(TypedError::NeedsColors { line: 1, value: 3, colors: 3 })
    );
    assert_eq!(colored(6, "01\n92"), Err(TypedError::TooHigh { line: 2, value: 9, colors: 6 }));
    assert_eq!(
        colored(4, "12 3\n3 12"),
        Err(TypedError::NotAValue { line: 1, number: "12".into() })
    );
}

#[test]
fn all_that_is_skipped_or_assumed_is_told() {
    let cases = [
        ("10\n01", "10/01", vec![]),
        ("The door\n10\n01", "10/01", vec![Warning::skipped(1, "The door")]),
        ("3\n101\n010\n101", "101/010/101", vec![Warning::skipped(1, "3")]),
        ("3 3\n101\n010\n101", "101/010/101", vec![Warning::skipped(1, "3 3")]),
        ("board = [[1,0],[0,1]]", "10/01", vec![Warning::skipped(1, "board =")]),
        ("*~\n**", "1~/11", vec![Warning::HolesOrDark]),
        ("*~\n*.", "1~/10", vec![]),
        ("1001\n0110\n\n1111\n0000", "1001/0110/1111/0000", vec![]),
        ("10\n01\n\n11", "10/01/11", vec![Warning::Gap(4)]),
        ("0,star\nstar,0", "01/10", vec![Warning::LitWord("star".into())]),
    ];
    for (text, board, told) in cases {
        let mut warnings = Vec::new();
        let puzzle = TypedOptions::default().read(text, 1, &mut warnings);
        let rows = puzzle.map(|read| rows::of_puzzle(&read.puzzle).join("/"));
        assert_eq!((rows.as_deref(), warnings), (Ok(board), told), "{text:?}");
    }
}

#[test]
fn an_option_settles_what_the_text_leaves_open() {
    let usual = TypedOptions::default;
    let cases = [
        (with_dark("~"), "*~\n**", "10/11"),
        (with_dark("O"), "XO\nOO", "10/00"),
        (with_lit("X"), "[O][O][X]\n[X][O][O]", "001/100"),
        (TypedOptions { size: Some((2, 4)), ..usual() }, "10\n01\n\n11\n00", "10/01/11/00"),
        (TypedOptions { size: Some((2, 2)), ..usual() }, "[\n1,\n0,\n0,\n1\n]", "10/01"),
    ];
    for (options, text, board) in cases {
        assert_eq!(read_as(&options, text).as_deref(), Ok(board), "{text:?}");
    }
}

/// Whatever stands beside a row, its cells are in the board or its line is named.
#[test]
fn no_row_vanishes_without_a_word() {
    let remarks =
        ["# top", "(top)", "Door:", "first row", "// a", "NaN", "=", "x", "1.", "->", "行"];
    let mut rng = seeded(25);
    for _ in 0..3_000 {
        let width = rng.random_range(2..6);
        let separator = *["", " ", ",", "\t"].choose(&mut rng).unwrap();
        let mut row =
            || (0..width).map(|_| *["0", "1"].choose(&mut rng).unwrap()).collect::<Vec<_>>();
        let mut lines: Vec<String> = (0..3).map(|_| row().join(separator)).collect();
        let remark = remarks.choose(&mut rng).unwrap();
        let line = &mut lines[rng.random_range(0..3)];
        *line = if rng.random() { format!("{line} {remark}") } else { format!("{remark} {line}") };
        let text = lines.join("\n");
        if let Ok(board) = read(&text) {
            assert_eq!(board.split('/').count(), 3, "{text:?}");
        }
    }
}

#[test]
fn every_puzzle_comes_back_from_its_rows_and_from_one_line() {
    let mut rng = seeded(23);
    for _ in 0..500 {
        let puzzle = random_puzzle(&random_rules(&mut rng), &mut rng);
        for joint in ["\n", "/", ""] {
            let back = TypedOptions::of(puzzle.rules())
                .read(&rows::of_puzzle(&puzzle).join(joint), 1, &mut Vec::new())
                .unwrap()
                .puzzle;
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
    let mut rng = seeded(24);
    let mut accepted = 0;
    for _ in 0..40_000 {
        let text: String =
            (0..rng.random_range(0..12)).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
        let options = TypedOptions {
            shape: *ShapeName::ALL.choose(&mut rng).unwrap(),
            colors: rng.random_range(2..4),
            size: rng.random_bool(0.2).then(|| (rng.random_range(0..3), rng.random_range(0..3))),
            ..TypedOptions::default()
        };
        if let Ok(Reading { puzzle, .. }) = options.read(&text, 1, &mut Vec::new()) {
            accepted += 1;
            assert_eq!(
                TypedOptions::of(puzzle.rules())
                    .read(&rows::of_puzzle(&puzzle).join("\n"), 1, &mut Vec::new())
                    .map(|read| read.puzzle),
                Ok(puzzle)
            );
        }
    }
    assert!(accepted > 500);
}

#[test]
fn the_two_cases_of_one_letter_are_lit_and_dark_when_they_are_all_there_is() {
    let text = "OoO\noOo\nOOo";
    let both = Legend { lit: Some("O".into()), dark: Some("o".into()) };
    for options in
        [with_lit("O"), with_dark("o"), TypedOptions { legend: both, ..TypedOptions::default() }]
    {
        assert_eq!(read_as(&options, text).as_deref(), Ok("101/010/110"));
    }
    assert_eq!(read(text), Err(TypedError::Ambiguous("O".into(), "o".into())));
    assert_eq!(read("X.x\n.X.").as_deref(), Ok("101/010"));
}

#[test]
fn layout_in_the_board_s_own_symbols_is_never_taken_for_cells_unasked() {
    let colored = TypedOptions { colors: 4, ..TypedOptions::default() };
    let plain = TypedOptions::default();
    for (options, text, meant) in [
        (&plain, "* *.*\n* .*.\n* **.", "101/010/110"),
        (&plain, "- X-X\n- -X-\n- XX-", "101/010/110"),
        (&plain, "X . X.\n. X ..\nX X ..", "101/010/110"),
        (&plain, "Puzzle\n---\nX-X\n-X-\nXX-", "101/010/110"),
        (&plain, "██ .. ██\n.. ██ ..\n██ ██ ..", "101/010/110"),
        (
            &colored,
            "| 1 | 2 | 3 |\n|---|---|---|\n| 1 | 0 | 2 |\n| 0 | 3 | 0 |\n| 1 | 1 | 0 |",
            "102/030/110",
        ),
        (&colored, "1 2 3\n-----\n1 0 2\n0 3 0\n1 1 0", "102/030/110"),
        (&colored, "0,1,2\n1,0,2\n0,3,0\n1,1,0", "102/030/110"),
        (&colored, "1 1 0 2\n2 0 3 0\n3 1 1 0", "102/030/110"),
    ] {
        assert!(matches!(read_as(options, text), Err(TypedError::TwoReadings { .. })), "{text}");
        let sized = TypedOptions { size: Some((3, 3)), ..options.clone() };
        assert_eq!(read_as(&sized, text).as_deref(), Ok(meant), "{text}");
    }
    for text in ["1 | 1 0 2\n2 | 0 3 0", "1\t1 0 2\n2\t0 3 0"] {
        assert_eq!(read_as(&colored, text).as_deref(), Ok("102/030"), "{text}");
    }
}

#[test]
fn a_text_with_one_sensible_reading_is_read() {
    for text in [
        "1,00 0,00 1,00\n0,00 1,00 0,00",
        "lit dark lit\ndark lit dark",
        "yes no yes\nno yes no",
        "((1,0,1),(0,1,0))",
        "{1 0 1},\n{0 1 0}",
        "  ABC\n1 X.X\n2 .X.",
    ] {
        assert_eq!(read(text).as_deref(), Ok("101/010"), "{text}");
    }
    assert_eq!(read("5x5\n101\n010\n110"), Err(TypedError::OtherSize(1)));
}

#[test]
fn a_rule_or_a_repeated_heading_parts_two_boards() {
    for text in [
        "101\n010\n---\n110\n011",
        "101\n010\n=====\n110\n011",
        "Board 1\n101\n010\nBoard 2\n110\n011",
    ] {
        let boards: Vec<_> = blocks(text, 2).map(|block| read(block.text).unwrap()).collect();
        assert_eq!(boards, ["101/010", "110/011"], "{text}");
        assert!(read(text).is_err(), "{text}");
    }
}
