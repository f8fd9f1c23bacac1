//! Works out the formula of a Foundry modifier, such as `1 + floor((@classes.operative.levels + 1) / 4)`.

/// It also bounds how deep the brackets go.
const LONGEST: usize = 300;

/// `None` if it has dice, or a name that is not known.
pub fn value(formula: &str, named: &dyn Fn(&str) -> Option<i64>) -> Option<i64> {
    let mut reader = Reader { rest: Some(formula).filter(|it| it.len() <= LONGEST)?, named };
    let value = reader.sum()?;
    (reader.rest.trim().is_empty() && value.abs() <= 1000.0).then(|| value.floor() as i64)
}

struct Reader<'a> {
    rest: &'a str,
    named: &'a dyn Fn(&str) -> Option<i64>,
}

impl<'a> Reader<'a> {
    fn takes(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '_'));
        self.rest = rest;
        &text[..text.len() - rest.len()]
    }

    fn sum(&mut self) -> Option<f64> {
        let mut sum = self.product()?;
        loop {
            if self.takes('+') {
                sum += self.product()?;
            } else if self.takes('-') {
                sum -= self.product()?;
            } else {
                return Some(sum);
            }
        }
    }

    fn product(&mut self) -> Option<f64> {
        let mut product = self.term()?;
        loop {
            if self.takes('*') {
                product *= self.term()?;
            } else if self.takes('/') {
                product /= self.term()?;
            } else {
                return Some(product);
            }
        }
    }

    fn term(&mut self) -> Option<f64> {
        if self.takes('-') {
            return Some(-self.term()?);
        }
        if self.takes('+') {
            return self.term();
        }
        if self.takes('@') {
            let path = self.word();
            return (self.named)(path).map(|value| value as f64);
        }
        let word = self.word();
        if !self.takes('(') {
            return word.parse().ok().filter(|number: &f64| number.is_finite());
        }
        let mut arguments = vec![self.sum()?];
        while self.takes(',') {
            arguments.push(self.sum()?);
        }
        self.takes(')').then(|| call(word, &arguments))?
    }
}

fn call(function: &str, arguments: &[f64]) -> Option<f64> {
    Some(match (function, arguments) {
        ("", &[x]) => x,
        ("floor", &[x]) => x.floor(),
        ("ceil", &[x]) => x.ceil(),
        ("round", &[x]) => x.round(),
        ("abs", &[x]) => x.abs(),
        ("min", _) => arguments.iter().copied().reduce(f64::min)?,
        ("max", _) => arguments.iter().copied().reduce(f64::max)?,
        ("eq", &[a, b]) => (a == b).into(),
        ("ne", &[a, b]) => (a != b).into(),
        ("gt", &[a, b]) => (a > b).into(),
        ("gte", &[a, b]) => (a >= b).into(),
        ("lt", &[a, b]) => (a < b).into(),
        ("lte", &[a, b]) => (a <= b).into(),
        ("ternary", &[0.0, _, x] | &[_, x, _]) => x,
        // Each pair is a key and its value.
        ("lookup", [x, pairs @ ..]) => pairs.chunks_exact(2).find(|it| it[0] == *x).map_or(0.0, |it| it[1]),
        // Each pair is where a range starts, and its value.
        ("lookupRange", [x, lowest, pairs @ ..]) => {
            pairs.chunks_exact(2).take_while(|it| it[0] <= *x).last().map_or(*lowest, |it| it[1])
        }
        _ => return None,
    })
}
