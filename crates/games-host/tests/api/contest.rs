//! Contest inputs, step by step.

use games_host::{Error, contest};
use serde_json::json;

#[test]
fn a_jump_gives_the_position_that_stepping_does() {
    let input = games_host::uno_sim::contest::Generator::new(1)
        .with_max()
        .with_pile(400);
    let input = input.generate().unwrap().to_string();
    let mut stepped = contest::open("uno", &input, "{}").unwrap();
    let positions = Vec::from_iter((0..=stepped.steps()).map(|step| stepped.at(step).unwrap()));
    assert!(positions.len() > 300);
    for (step, position) in positions.iter().enumerate().rev().step_by(97) {
        assert_eq!(
            &contest::open("uno", &input, "{}")
                .unwrap()
                .at(step)
                .unwrap(),
            position
        );
        assert_eq!(position["step"], step);
    }
    assert!(stepped.at(positions.len()).is_err());
}

#[test]
fn a_bad_input_has_its_code_and_place() {
    let Err(Error::Invalid(problem)) = contest::solve("uno", "R1 R2 R3 R4 R5\n R3 X4") else {
        panic!("X4 is no card");
    };
    let problem = json!(problem);
    let fields = ["code", "found", "line", "column"].map(|name| &problem[name]);
    assert_eq!(json!(fields), json!(["unexpected", "X4", 2, 5]));
}
