//! A named goal as stickers, for the studio's page to draw.

use gambol_base::{Control, Error};
use gambol_cube::{Goal, Mask, Terms};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeGoalRequest"))]
pub struct GoalRequest {
    goal: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeGoalReply"))]
pub struct GoalReply {
    /// 54 stickers, with `?` for those that do not matter.
    pattern: String,
}

pub fn goal(request: &GoalRequest, control: &Control) -> Result<GoalReply, Error> {
    let _speaking = control.speak();
    let mask = Mask::read(&Terms { goal: Some(&request.goal), ..Terms::default() })?;
    Ok(GoalReply { pattern: Goal::default().masked(mask).pattern() })
}
