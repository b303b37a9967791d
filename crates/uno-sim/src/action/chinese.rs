//! Moves as Chinese players type them, put into the English words that `text` reads.

/// No move is this many bytes long, even with spaces to spare.
const LONGEST: usize = 200;

/// Where one term starts another, the longer comes first.
#[rustfmt::skip]
const TERMS: &[(&[&str], &str)] = &[
    (&["红色", "红", "紅色", "紅"], " red "),
    (&["黄色", "黄", "黃色", "黃"], " yellow "),
    (&["蓝色", "蓝", "藍色", "藍"], " blue "),
    (&["绿色", "绿", "綠色", "綠"], " green "),
    (&["变色牌", "变色", "變色牌", "變色", "换色", "換色"], " wild "),
    (&["万能牌", "万能", "萬能牌", "萬能"], " wild "),
    (&["禁止", "跳过", "跳過", "禁"], " skip "),
    (&["反转", "反轉", "翻转", "翻轉", "转向", "轉向", "迴轉"], " reverse "),
    // With a card after it, 抓 is to draw and not to catch.
    (&["摸牌", "摸", "抽牌", "抽", "抓牌"], " draw "),
    (&["抓"], " catch "),
    (&["过牌", "过", "過牌", "過", "不出", "不要", "不抢", "不搶"], " pass "),
    (&["质疑", "質疑", "挑战", "挑戰"], " challenge "),
    (&["打出", "出牌", "出", "打", "抢牌", "抢", "搶牌", "搶"], " play "),
    (&["交换", "交換", "换牌", "换", "換牌", "換"], " swap "),
    (&["选", "選", "指定"], " name "),
    (&["喊"], " call "),
    (&["uno"], " uno "),
    (&["加"], " +"),
    (&["号", "號", "和", "跟", "。"], " "),
    (&["零"], "0"), (&["一"], "1"), (&["二", "两", "兩"], "2"), (&["三"], "3"), (&["四"], "4"),
    (&["五"], "5"), (&["六"], "6"), (&["七"], "7"), (&["八"], "8"), (&["九"], "9"), (&["十"], "10"),
];

/// `text`, which is narrow and in lower case, with each Chinese term replaced. It is `None` if it is too long.
pub(super) fn in_english(text: &str) -> Option<String> {
    let (mut rest, mut english) = (text.trim(), String::new());
    if rest.len() > LONGEST {
        return None;
    }
    while let Some(first) = rest.chars().next() {
        let term = TERMS.iter().find_map(|&(spellings, word)| {
            let after = spellings.iter().find_map(|term| rest.strip_prefix(term));
            Some((word, after?))
        });
        let (word, after) = term.unwrap_or(rest.split_at(first.len_utf8()));
        english += word;
        rest = after;
    }
    Some(english)
}

#[cfg(test)]
mod tests {
    use crate::{Game, HouseRule, Rules, Seat, Setup, Table};

    #[test]
    fn a_chinese_move_is_the_english_one() {
        let hands = ["R5 GS", "B1"].map(|hand| hand.parse().unwrap());
        let rules = Rules::official().with(HouseRule::CallUno);
        let setup = Setup::new(rules, hands.into(), vec!["R1".parse().unwrap()]).unwrap();
        let table = Table::new(Game::new(setup, 0));
        let read = |text| {
            table
                .parse_action(Seat::FIRST, text)
                .map_err(|no| no.reason())
        };
        for (chinese, english) in [
            ("红5", "R5"),
            ("出 红色五。", "R5"),
            ("黄＋２", "Y+"),
            ("蓝加二", "B+"),
            ("禁止", "GS"),
            ("绿色 反转", "GR"),
            ("变色 蓝", "W:B"),
            ("+4 变色牌", "W4"),
            ("加4红", "W4:R"),
            ("选黄色", "yellow"),
            ("摸牌", "draw"),
            ("抓牌", "draw"),
            ("过", "pass"),
            ("质疑", "challenge"),
            ("抓2号", "catch 2"),
            ("抓", "catch"),
            ("和3号换牌", "swap 3"),
            ("喊UNO！", "uno"),
            ("Ｗ４：Ｂ", "W4:B"),
            ("ｒ５．", "R5"),
            ("綠色跳過", "GS"),
            ("和３號換牌", "swap 3"),
            ("你好", "hello"),
        ] {
            assert_eq!(read(chinese), read(english), "{chinese}");
            assert!(read(chinese).is_ok() || ["抓", "你好"].contains(&chinese));
        }
        let mut table = table.clone();
        table.play(Seat::FIRST, "红5uno").unwrap();
        assert_eq!(table.moves().len(), 2);
    }
}
