use super::*;
use crate::level::DeepSpacePack;

fn sheet(pack: &Pack, answers: Answers) -> String {
    String::from_utf8(write(pack, answers, Medium::Svg, &Translations::new([])).unwrap()).unwrap()
}

fn count(svg: &str, class: &str) -> usize {
    let document = roxmltree::Document::parse(svg).unwrap();
    document.descendants().filter(|node| node.attribute("class") == Some(class)).count()
}

fn words(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| Some(node.text()?.trim().into())).collect()
}

fn level(id: &str) -> Pack {
    Pack::of_one(crate::game::Challenge::find(id).unwrap().puzzle().clone())
}

#[test]
fn only_the_key_shows_the_presses() {
    let hidden = sheet(&level("mars-12"), Answers::Hidden);
    assert_eq!((count(&hidden, "star"), count(&hidden, "press")), (25, 0));
    assert_eq!(count(&sheet(&level("mars-12"), Answers::Shown), "press"), 15);
}

#[test]
fn a_cloud_hides_its_star_on_paper_too() {
    let pack = level("mars-night-4");
    let puzzle = &pack.levels[0].puzzle;
    let svg = sheet(&pack, Answers::Hidden);
    let in_sight = puzzle
        .rules()
        .cells()
        .filter(|&cell| puzzle.board().is_lit(cell) && !puzzle.is_clouded(cell));
    assert_eq!(count(&svg, "star"), in_sight.count());
    assert_eq!(
        words(&svg).iter().filter(|word| *word == "?").count(),
        // The legend has one more.
        puzzle.chart().unwrap().clouds.len() + 1
    );
}

#[test]
fn a_name_stays_text() {
    let mut pack = Pack::clone(DeepSpacePack::EngineRoom.pack());
    pack.name = "<script>&amp;\u{0}\"".into();
    pack.levels[0].name = "</text><g>".into();
    let words = words(&sheet(&pack, Answers::Hidden));
    assert_eq!(words[0], "<script>&amp; \"");
    assert!(words.contains(&"1. </text><g>".into()));
}

#[test]
fn every_kind_of_level_is_drawn_with_its_name() {
    for pack in DeepSpacePack::ALL.map(DeepSpacePack::pack) {
        let words = words(&sheet(pack, Answers::Shown));
        for (level, number) in pack.levels.iter().zip(1..) {
            assert!(words.contains(&format!("{number}. {}", level.name)), "{}", level.id);
        }
    }
}

/// The figures of each page.
#[derive(Default)]
struct Pages(Vec<Vec<figure::Figure>>);

impl pages::Surface for Pages {
    fn draw(&mut self, figure: &figure::Figure) {
        self.0.last_mut().unwrap().push(figure.clone());
    }

    fn turn_page(&mut self) {
        self.0.push(Vec::new());
    }
}

fn pages_of(pack: &Pack, paper: Paper) -> Vec<Vec<figure::Figure>> {
    let mut pages = Pages(vec![Vec::new()]);
    pages::lay_out(pack, Answers::Shown, &Translations::new([]), paper.size(), &mut pages);
    pages.0
}

fn assert_within_margins(pages: &[Vec<figure::Figure>], paper: Paper) {
    for figure in pages.iter().flatten() {
        let corners = figure.shapes.iter().flat_map(|shape| match &shape.outline {
            figure::Outline::Polygon(points) | figure::Outline::Line(points) => points.clone(),
            figure::Outline::Circle(center, radius) => vec![center - radius, center + radius],
        });
        for point in corners.chain(figure.words.iter().map(|words| words.at)) {
            assert!(
                point.min_element() > 8.0 && (paper.size() - point).min_element() > 8.0,
                "{point}"
            );
        }
    }
}

#[test]
fn each_puzzle_is_whole_on_one_page_with_its_number_and_the_legend() {
    let mut pack = Pack::default();
    pack.levels.extend(
        crate::level::Face::Day.levels().step_by(3).map(|level| level.definition().clone()),
    );
    for paper in [Paper::A4, Paper::Letter] {
        let pages = pages_of(&pack, paper);
        assert_within_margins(&pages, paper);
        let mut numbered = 0;
        for page in &pages {
            let words = || page.iter().flat_map(|figure| &figure.words);
            // The title is bold too.
            let names = words().filter(|words| words.is_bold).count() - 1;
            let boards = page
                .iter()
                .filter(|figure| figure.shapes.iter().any(|it| it.class == Some("press")));
            assert_eq!(boards.count(), names);
            assert!(names > 0 && words().any(|words| words.text == "lit"));
            numbered += names;
        }
        assert_eq!(numbered, pack.levels.len());
    }
}

#[test]
fn a_wiring_too_long_for_a_page_goes_on_to_the_next() {
    use crate::puzzle::{Description, Puzzle, Rule, Rules, Shape};

    let rule = Rule::Wired(vec![(0..100).map(crate::puzzle::Cell::new).collect(); 100]);
    let rules =
        Rules::new(Description { rule, ..Description::new(Shape::rectangle(10, 10)) }).unwrap();
    let pages = pages_of(&Pack::of_one(Puzzle::all_lit(rules)), Paper::Letter);
    assert!(pages.len() > 2);
    assert_within_margins(&pages, Paper::Letter);
}

#[test]
fn a_pdf_has_its_paper_and_says_which_characters_its_glyphs_are() {
    let mut pack = Pack::clone(DeepSpacePack::Locks.pack());
    pack.name = "星 (a)\\ 鬱".into();
    let pdf = write(
        &pack,
        Answers::Shown,
        Medium::Pdf(Paper::Letter),
        &Translations::new([&"ja".into()]),
    )
    .unwrap();
    let pdf = String::from_utf8_lossy(&pdf);
    let pages = pdf.matches("/Type /Page\n").count();
    assert!(pages > 1 && pdf.contains(&format!("/Count {pages}")));
    assert_eq!(pdf.matches("/MediaBox [0 0 612 792]").count(), pages);
    // 星 is in our font, and 鬱 is left to the viewer's.
    assert!(pdf.contains("<661F>") && pdf.contains("/HeiseiKakuGo-W5"));
    assert_eq!(pdf.matches("/FontFile3").count(), 4);
}
