//! The figures of course.md, as the lessons show them.

mod common;

use common::{Lab, check_proof, list, number, numbers};
use perceptron_lab_lessons::lessons::LessonId;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

#[test]
fn or_takes_the_lectures_four_changes() {
    let view = Lab::open(LessonId::Gates).end().view();
    let path: Vec<Vec<f64>> = list(&view["path"]).iter().map(numbers).collect();
    assert_eq!(path, [[0., 0., 0.], [0., 1., 1.], [0., 1., 0.], [1., 1., 1.], [1., 1., 0.]]);
    assert_eq!(list(&view["steps"]).len(), 16);
}

#[test]
fn steps_go_by_sample_change_and_pass_in_both_directions() {
    let mut lab = Lab::open(LessonId::Gates);
    // OR changes at samples 2, 5, 7 and 9, and ends at 16.
    let moves = [
        (json!({ "forward": ["change", 1] }), 2),
        (json!({ "forward": ["pass", 1] }), 4),
        (json!({ "forward": ["change", 2] }), 7),
        (json!({ "forward": ["sample", 1] }), 8),
        (json!({ "back": "change" }), 7),
        (json!({ "back": "change" }), 5),
        (json!({ "back": "pass" }), 4),
        (json!({ "back": "sample" }), 3),
        (json!({ "forward": ["change", 9] }), 16),
        (json!({ "back": "change" }), 9),
        (json!({ "seek": 999 }), 16),
        (json!("reset"), 0),
        (json!({ "back": "pass" }), 0),
    ];
    for (command, position) in moves {
        assert_eq!(lab.send(command.clone()).position(), position, "{command}");
    }
}

#[test]
fn every_table_of_three_inputs_is_learnt_or_refuted_and_then_learnt_with_boxes() {
    let (mut lab, mut learnt) = (Lab::open(LessonId::Gates), 0);
    lab.act(json!({ "table": { "inputs": 3 } }));
    // A Gray code visits each table by one click.
    for step in 1..=256u32 {
        let run = lab.act(json!({ "table": { "toggle": step.trailing_zeros().min(7) } })).end().view()["run"]
            .take();
        if run["proof"].is_null() {
            learnt += 1;
        } else {
            check_proof(&run["proof"]);
            assert_eq!(run["stop"]["reason"], "cycle");
            lab.act(json!({ "withBoxes": true })).end();
        }
        assert_eq!(lab.view()["run"]["stop"]["reason"], "converged");
    }
    assert_eq!(learnt, 104);
}

#[test]
fn a_frozen_bias_has_a_proof_of_its_own() {
    let mut lab = Lab::open(LessonId::Gates);
    lab.act(json!({ "rules": { "learnBias": false } })).act(json!({ "rules": { "start": [2, 0.5] } }));
    let proof = lab.view()["run"]["proof"].take();
    check_proof(&proof);
    assert_eq!((&proof["frozenBias"], &proof["no"]["total"]), (&json!(0.5), &json!([0.0, 0.0, 0.5])));
}

#[test]
fn a_very_slow_gate_is_still_learnt() {
    let mut lab = Lab::open(LessonId::Gates);
    lab.act(json!({ "rules": { "rate": 0.001 } })).act(json!({ "rules": { "start": [0, -900] } }));
    assert_eq!(lab.frame()["progress"]["isComplete"], false);
    assert_eq!(lab.end().view()["run"]["stop"]["reason"], "converged");
}

#[test]
fn the_digits_open_trained_with_the_lectures_counts() {
    let view = Lab::open(LessonId::Digits).view();
    let detectors = list(&view["detectors"]);
    assert_eq!(
        detectors.iter().map(|detector| number(&detector["changes"])).collect::<Vec<_>>(),
        [2., 9., 8., 14., 2., 14., 15., 11., 78., 46.]
    );
    for (digit, detector) in detectors.iter().enumerate() {
        assert_eq!(view["answers"][number(&detector["glyph"]) as usize], json!([digit]));
    }
    assert_eq!((list(&view["lengths"]).len(), numbers(&view["angles"][77])), (79, vec![78.0, 0.0]));
}

#[test]
fn two_digits_drawn_alike_contradict_each_other() {
    let view = Lab::open(LessonId::Digits).act(json!({ "glyph": [9, 6] })).view();
    check_proof(&view["run"]["proof"]);
    assert_eq!(
        (&view["run"]["proof"]["isDuplicate"], &view["detectors"][9]["isLearnt"]),
        (&json!(true), &json!(false))
    );
}

#[test]
fn the_theorem_gives_the_courses_bounds() {
    let mut lab = Lab::open(LessonId::Convergence);
    let figures = |view: Value| {
        (numbers(&view["theorem"]["best"]), number(&view["theorem"]["bound"]), number(&view["totalChanges"]))
    };
    assert_eq!(figures(lab.view()), (vec![2., 1., 0., 2., 1., 0., 2., -7.], 504.0, 78.0));
    assert_eq!(figures(lab.act(json!({ "source": "gate" })).view()), (vec![2., 2., -1.], 27.0, 4.0));
    let view = lab.act(json!({ "table": { "gate": "xor" } })).view();
    assert!(view["theorem"].is_null());
    check_proof(&view["run"]["proof"]);
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1962), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_theorems_inequalities_hold_on_random_separable_sets(
        line in prop::array::uniform3(-9..=9i32),
        places in prop::collection::vec(prop::array::uniform2(-20..=20i32), 1..25),
    ) {
        let dots: Vec<Value> = places.iter().map(|&[x, y]| json!([f64::from(x) / 10.0, f64::from(y) / 10.0, line[0] * x + line[1] * y > 3 * line[2]])).collect();
        let mut saved: Value = serde_json::from_str(&Lab::open(LessonId::Convergence).0.save()).unwrap();
        (saved["setup"]["source"], saved["setup"]["dots"]) = (json!("points"), json!(dots));
        let view = Lab::restored(&saved.to_string()).unwrap().end().view();
        let theorem = &view["theorem"];
        for (name, side) in [("along", 1.0), ("square", -1.0), ("cosine", 1.0)] {
            for (measured, bound) in list(&theorem[name]["measured"]).iter().zip(list(&theorem[name]["bound"])) {
                prop_assert!(side * (number(&measured[1]) - number(&bound[1])) >= -1e-9, "{name}: {measured} {bound}");
            }
        }
        prop_assert_eq!(&view["run"]["stop"]["reason"], "converged");
        prop_assert!(number(&view["totalChanges"]) <= number(&theorem["bound"]) + 1e-9);
    }
}

#[test]
fn challenges_tick_themselves_off_and_a_decimal_tie_fires() {
    let mut lab = Lab::open(LessonId::Neuron);
    assert_eq!(lab.view()["challenges"], json!([["and", false], ["or", false], ["nor", false]]));
    for (at, value) in [(2, 0.8), (0, 0.1), (1, 0.7)] {
        lab.act(json!({ "weight": [at, value] }));
    }
    assert_eq!((lab.view()["gate"].take(), lab.view()["cases"][3]["sum"].take()), (json!("and"), json!(0.0)));
    lab.act(json!({ "turn": [[0.25, 0.25], [0.0, 0.0]] }));
    assert_eq!(numbers(&lab.view()["weights"]), [-0.5, -0.5, -0.25]);
    assert_eq!(lab.view()["challenges"], json!([["and", true], ["or", false], ["nor", true]]));
}

fn method(view: &Value, at: usize) -> &Value {
    &view["scene"]["plane"]["results"][at]
}

#[test]
fn the_presets_show_what_they_promise_about_the_methods() {
    let mut lab = Lab::open(LessonId::Separability);
    let mut errors = |edit: Value| {
        let view = lab.act(json!({ "plane": edit })).view();
        assert!(
            number(&method(&view, 3)["fromFisher"]) < 3.0
                || view["scene"]["plane"]["setup"]["isCurved"] == true,
            "{edit}"
        );
        [0, 1, 2, 3, 4, 5].map(|at| method(&view, at)["errors"].as_u64())
    };
    assert_eq!(errors(json!({ "preset": "apart" })), [Some(0); 6]);
    assert_eq!(errors(json!({ "preset": "narrow" }))[..3], [Some(0); 3]);
    let [rule, _, _, lms, _, widest] = errors(json!({ "preset": "outliers" }));
    assert!(rule == Some(0) && widest == Some(0) && lms > Some(0));
    let [rule, _, pocket, _, _, widest] = errors(json!({ "preset": "overlapping" }));
    assert!(pocket < rule && widest.is_none(), "{pocket:?} {rule:?}");
    check_proof(&lab.act(json!({ "plane": { "preset": "ring" } })).view()["scene"]["plane"]["proof"]);
    assert_eq!(method(&lab.act(json!({ "plane": { "curved": true } })).view(), 0)["errors"], 0);
}

#[test]
fn one_variable_is_separable_only_with_its_square() {
    let mut lab = Lab::open(LessonId::Separability);
    check_proof(&lab.act(json!({ "stage": "lift" })).view()["scene"]["lift"]["run"]["proof"]);
    let lift = lab.act(json!({ "lift": { "lifted": true } })).end().view()["scene"]["lift"].take();
    assert_eq!(
        (&lift["run"]["stop"]["reason"], &lift["dots"][0]),
        (&json!("converged"), &json!([-1.8, 3.24, true]))
    );
}

#[test]
fn random_labels_follow_covers_curve() {
    let mut lab = Lab::open(LessonId::Separability);
    let view = lab.act(json!({ "stage": "cover" })).act(json!({ "cover": { "examples": 10 } })).end().view();
    let rows = list(&view["scene"]["cover"]["rows"]);
    assert_eq!((rows.len(), &rows[3]["predicted"], &rows[8]["share"]), (10, &json!(0.5), &json!(1.0)));
    assert!(
        rows.iter().all(
            |row| row["trials"] == 200 && (number(&row["share"]) - number(&row["predicted"])).abs() < 0.1
        )
    );
}

#[test]
fn the_exported_steps_begin_with_the_start_weights() {
    let csv = Lab::open(LessonId::Gates).end().file(r#"{"csv":{"decimalComma":false}}"#);
    let csv = String::from_utf8(csv).unwrap();
    assert_eq!(
        csv.lines().take(3).collect::<Vec<_>>(),
        ["\u{feff}pass,#,x₁,x₂,x₀,v,y,d,w₁,w₂,b", "0,,,,,,,,0,0,0", "1,1,0,0,1,0,0,0,0,0,0"]
    );
}

/// The hint of "AND with η = 0.1" quotes this.
#[test]
fn in_floats_the_decimal_and_takes_seven_changes() {
    let (mut weights, mut changes) = ([0.3, -0.1, 0.2], 0);
    for row in (0..4).cycle().take(400) {
        let inputs = [f64::from(row / 2), f64::from(row % 2), -1.0];
        let sum: f64 = weights.iter().zip(inputs).map(|(w, x)| w * x).sum();
        if (sum >= 0.0) != (row == 3) {
            let step = if row == 3 { 0.1 } else { -0.1 };
            weights = std::array::from_fn(|at| weights[at] + step * inputs[at]);
            changes += 1;
        }
    }
    assert_eq!((changes, weights.map(|w| (w * 1e9).round() / 1e9)), (7, [0.2, 0.2, 0.3]));
}
