//! Parts that lessons share.

pub mod data;
pub mod field;
pub mod geometry;
pub mod glyphs;
pub mod learner;
pub mod limit;
pub mod points;
pub mod proof;
pub mod rules;
pub mod run;
pub mod sheets;
pub mod shelf;
pub mod tape;
pub mod tour;
pub mod trail;
pub mod truth;
pub mod typed;
