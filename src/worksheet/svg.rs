//! Figures as one SVG picture.

use glam::Vec2;
use svg::node::element::{Circle, Element, Polygon, Polyline, Rectangle, Text};
use svg::{Document, Node};

use super::figure::{Figure, Ink, Outline, Shape, Words};
use super::pages::Surface;

/// Its elements as text, which takes a tenth of the memory that a tree of them would.
#[derive(Default)]
pub(super) struct Picture(String);

impl Surface for Picture {
    fn draw(&mut self, figure: &Figure) {
        let shapes = figure.shapes.iter().map(|it| shape(it).to_string());
        for element in shapes.chain(figure.words.iter().map(|it| words(it).to_string())) {
            self.0 += &element;
            self.0.push('\n');
        }
    }

    fn turn_page(&mut self) {}
}

impl Picture {
    /// `size` is in millimeters.
    pub fn finish(mut self, size: Vec2) -> String {
        const END: &str = "</svg>";

        let size = size.ceil();
        let empty = Document::new()
            .set("width", format!("{}mm", size.x))
            .set("height", format!("{}mm", size.y))
            .set("viewBox", (0, 0, size.x, size.y))
            .set("font-family", "sans-serif")
            .add(Rectangle::new().set("width", size.x).set("height", size.y).set("fill", "white"));
        self.0.insert_str(0, empty.to_string().trim_end_matches(END));
        self.0 + END + "\n"
    }
}

fn number(length: f32) -> String {
    format!("{length:.2}")
}

fn points(points: &[Vec2]) -> String {
    let point = |point: &Vec2| format!("{:.2},{:.2}", point.x, point.y);
    points.iter().map(point).collect::<Vec<_>>().join(" ")
}

fn shape(shape: &Shape) -> Element {
    let mut element: Element = match &shape.outline {
        Outline::Polygon(corners) => Polygon::new().set("points", points(corners)).into(),
        Outline::Line(path) => Polyline::new().set("points", points(path)).into(),
        Outline::Circle(center, radius) => Circle::new()
            .set("cx", number(center.x))
            .set("cy", number(center.y))
            .set("r", number(*radius))
            .into(),
    };
    if let Ink::Line(width) | Ink::Dashes(width) | Ink::LineAroundWhite(width) = shape.ink {
        element.assign(
            "fill",
            if matches!(shape.ink, Ink::LineAroundWhite(_)) { "white" } else { "none" },
        );
        element.assign("stroke", "black");
        element.assign("stroke-width", number(width));
    }
    if let Ink::Dashes(width) = shape.ink {
        element.assign("stroke-dasharray", number(Ink::DASH * width));
    }
    if let Some(class) = shape.class {
        element.assign("class", class);
    }
    element
}

/// They are set large and scaled down, because some programs round a small font's size.
fn words(words: &Words) -> Text {
    const SET_AT: f32 = 20.0;

    let placing =
        format!("translate({:.2} {:.2}) scale({:.4})", words.at.x, words.at.y, words.size / SET_AT);
    let mut text = Text::new(&words.text).set("transform", placing).set("font-size", SET_AT);
    for (is_wanted, name, value) in [
        (words.is_centered, "text-anchor", "middle"),
        (words.is_bold, "font-weight", "bold"),
        (words.is_white, "fill", "white"),
    ] {
        if is_wanted {
            text.assign(name, value);
        }
    }
    text
}
