use sudokam_train::render::{Page, SAMPLE_JPEG};

use crate::{Desk, PUZZLE, SOLUTION, blank_picture, photo_solution};

#[test]
fn every_score_is_counted_and_each_miss_is_explained() {
    let desk = Desk::new();
    let truth = Page::sample_puzzle().to_string();
    let gap = truth.find('.').unwrap();
    let mut one_more = truth.clone();
    one_more.replace_range(gap..=gap, &photo_solution()[gap..=gap]);
    let rows = [("photo", &*truth), ("photo", &one_more), ("photo", PUZZLE), ("blank", PUZZLE), ("blank", "-")];
    let table: String = rows.map(|(name, printed)| format!("{name}.jpg\t{printed}\t-\n")).concat();
    desk.write("labels.tsv", format!("file\tprinted\twritten\n{table}"));
    desk.write("blank.jpg", blank_picture());

    let ran = desk.run("eval --json .");
    assert_eq!(ran.field("score"), ["exact", "right", "wrong", "refused", "exact"]);
    let totals = ran.json().pop().unwrap();
    assert_eq!(["pictures", "exact", "right", "refused", "wrong"].map(|name| &totals[name]), [5, 2, 1, 1, 1]);
    assert_eq!(ran.code, 1);

    let out = desk.run("eval .").out;
    assert!(out.contains("read as empty") && out.contains("WRONG") && out.contains("2 (40.0%)"), "{out}");
}

#[test]
fn lines_of_json_label_puzzles_under_any_rule() {
    let desk = Desk::new();
    let (truth, solution) = (Page::sample_puzzle(), photo_solution());
    let lines = [
        format!(r#""printed":"{truth}""#),
        format!(r#""printed":"{truth}","rules":["thermo"],"marks":[]"#),
        format!(r#""rules":["arrow"],"solution":"{solution}""#),
        format!(r#""rules":["arrow"],"solution":"{SOLUTION}""#),
    ];
    desk.write("labels.jsonl", lines.map(|fields| format!("{{\"file\":\"photo.jpg\",{fields}}}\n")).concat());
    assert_eq!(desk.run("eval --json .").field("score"), ["exact", "right", "right", "wrong"]);
    desk.write("labels.jsonl", "\n{\"file\":\"photo.jpg\"}");
    assert!(desk.run("eval .").err.contains("labels.jsonl: line 2: `printed` is missing"));
}

#[test]
fn dat_files_label_a_picture_however_it_is_turned() {
    let desk = Desk::new();
    let digits: Vec<_> = Page::sample_puzzle().to_string().replace('.', "0").chars().map(String::from).collect();
    let rows: String = digits.chunks(9).map(|row| row.join(" ") + " \r\n").collect();
    desk.write("sets/phone/image1.dat", format!("phone 5\r\n640x480:24 JPG\r\n{rows}"));
    desk.write("sets/phone/image1.jpg", SAMPLE_JPEG);
    for arguments in ["sets/phone", "sets", "sets/phone/image1.jpg", "sets --turn -100 --mirror --invert"] {
        let ran = desk.run(&format!("eval --json {arguments}"));
        assert_eq!((ran.code, ran.field("score")), (0, vec!["exact".to_owned()]), "{arguments}");
    }
}

#[test]
fn missing_and_broken_labels_are_errors() {
    let desk = Desk::new();
    let complaint = |arguments: &str| {
        let ran = desk.run(arguments);
        assert_eq!(ran.code, 2, "{arguments}");
        ran.out + &ran.err
    };
    assert!(complaint("eval nowhere").contains("nowhere: no such file"));
    assert!(complaint("eval .").contains("no labels"));
    desk.write("labels.tsv", "file\tprinted\nphoto.jpg\t123\n");
    assert!(complaint("eval .").contains("labels.tsv: line 2"));
    desk.write("labels.tsv", "file\tprinted\ngone.jpg\t-\n");
    assert!(complaint("eval .").contains("gone.jpg (error)"));
}
