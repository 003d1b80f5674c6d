//! The routes that the player has come by, which Back and Forward walk along. In a browser, its own
//! history is kept in step, and has the last word.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::game::Challenge;
use crate::platform::{Address, Platform};
use crate::ui::screens::Route;

pub struct Trail {
    platform: Arc<dyn Platform>,
    /// By depth. After a reload, a browser remembers entries that are not known here.
    routes: BTreeMap<usize, Route>,
    depth: usize,
}

impl Trail {
    /// At a browser's address if that names a place, and otherwise at `first` or on the map.
    pub fn starting(platform: Arc<dyn Platform>, first: Option<Challenge>) -> Self {
        let named = platform.take_address().filter(|address| !address.fragment.is_empty());
        let mut trail = Self { platform, routes: BTreeMap::new(), depth: 0 };
        match (named, first) {
            (Some(address), _) => {
                trail.depth = address.depth.unwrap_or(0);
                trail.replace(Route::named(&address.fragment));
            }
            // So that a browser's Back leads to where the puzzle is listed, and not out of the game.
            (None, Some(challenge)) if trail.platform.page_address().is_some() => {
                trail.replace(Route::listing(&challenge));
                trail.push(Route::of(&challenge));
            }
            (None, Some(challenge)) => trail.replace(Route::of(&challenge)),
            (None, None) => trail.replace(Route::Map),
        }
        trail
    }

    pub fn current(&self) -> &Route {
        &self.routes[&self.depth]
    }

    pub fn previous(&self) -> Option<&Route> {
        self.routes.get(&self.depth.checked_sub(1)?)
    }

    pub fn push(&mut self, route: Route) {
        self.deepen();
        self.routes.insert(self.depth, route);
        self.platform.push_address(self.address());
    }

    pub fn replace(&mut self, route: Route) {
        self.routes.insert(self.depth, route);
        self.platform.replace_address(self.address());
    }

    /// Forward, or back if `steps` is negative. Says whether there was a route to go to.
    pub fn step(&mut self, steps: i32) -> bool {
        let wanted = self.depth.checked_add_signed(steps as isize);
        let Some(depth) = wanted.filter(|depth| self.routes.contains_key(depth)) else {
            return false;
        };
        self.depth = depth;
        self.platform.step_history(steps);
        true
    }

    /// Goes where the browser has gone. Says whether that is news, and not the echo of a step.
    pub fn follow_browser(&mut self) -> bool {
        let Some(address) = self.platform.take_address() else { return false };
        let route = Route::named(&address.fragment);
        match address.depth {
            Some(depth) if depth == self.depth && route == *self.current() => return false,
            Some(depth) => self.depth = depth,
            None => self.deepen(),
        }
        self.replace(route);
        true
    }

    /// What lay ahead is forgotten.
    fn deepen(&mut self) {
        self.depth = self.depth.saturating_add(1);
        self.routes.split_off(&self.depth);
    }

    fn address(&self) -> Address {
        Address { fragment: self.current().to_string(), depth: Some(self.depth) }
    }
}
