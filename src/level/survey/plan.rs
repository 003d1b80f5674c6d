//! Which constellation comes where on the voyage, and what it teaches.
//!
//! Small figures go with small boards, but the famous ones come early, in a simpler form.

use crate::deduction::{ClueKind, Technique};
use crate::level::{Planet, Topic};
use crate::sky::{Constellation, Star};

pub const ORDER: [(Planet, &str); 8] = [
    (Planet::Venus, "Tri Ari Cru CMi Sge"),
    (Planet::Earth, "Cas Del Cnc Cyg Crv TrA Lyr"),
    (Planet::Mars, "Ori Equ CrB UMa CVn UMi Sct Lib Com Leo"),
    (Planet::Jupiter, "Aql Ant Col Sco For Cir Vul Tel Ret Pic Aps CMa"),
    (Planet::Saturn, "Vol Oct Pyx Tau Nor Cae Scl Sex Men LMi Mic Cha Gem"),
    (Planet::Uranus, "Phe Ind Mus Aur Dor Hor Hyi Tuc Lyn Ara CrA Vel PsA"),
    (Planet::Neptune, "Gru Cam Cap Peg Crt Boo Lac Mon Cep Lep Pav Pup Lup Vir"),
    (Planet::Pluto, "Cet And Ser Aqr Car Oph Dra Cen Psc Her Hya Per Eri Sgr"),
];

pub fn topic(iau: &str) -> Option<Topic> {
    Some(match iau {
        "Tri" => Topic::Technique(Technique::LastCell),
        "Ari" => Topic::Technique(Technique::Twins),
        "Cas" => Topic::Clue(ClueKind::Numbers),
        "Cyg" => Topic::Clue(ClueKind::Clouds),
        "Ori" => Topic::Technique(Technique::NoRoom),
        "Aql" => Topic::Clue(ClueKind::Lines),
        "Vol" => Topic::Technique(Technique::Inside),
        "Phe" => Topic::Technique(Technique::Overlap),
        "Gru" => Topic::Technique(Technique::Gap),
        "Mon" => Topic::Technique(Technique::Claim),
        "Cet" => Topic::Technique(Technique::Chain),
        _ => return None,
    })
}

/// The stars of the figure that are to be presses: the brightest, on up to a third of the cells.
pub fn figure(constellation: &Constellation, side: usize) -> Vec<&'static Star> {
    const BIG_DIPPER: [u32; 7] = [54061, 53910, 58001, 59774, 62956, 65378, 67301];

    let mut stars = constellation.stars.clone();
    match constellation.iau.as_str() {
        "UMa" => stars.retain(|star| BIG_DIPPER.contains(&star.hip)),
        // The shoulders, the belt and the feet.
        "Ori" => stars.truncate(7),
        // A cross and an arrow need all four.
        "Cru" | "Sge" => {}
        _ => stars.truncate(side * side / 3),
    }
    stars
}
