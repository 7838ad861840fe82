//! Turns tokens into postfix steps, by recursive descent.

use super::lexer::Token;
use super::{AND, COMPARISONS, Instruction, MAX_DEPTH, OR, SyntaxError};
use fitscope_words::{Fault, fault};

const ADD: Instruction = Instruction::Binary(0);
const SUBTRACT: Instruction = Instruction::Binary(1);
pub const MULTIPLY: Instruction = Instruction::Binary(2);
const DIVIDE: Instruction = Instruction::Binary(3);
pub const POWER: Instruction = Instruction::Binary(4);

pub fn steps(tokens: &[(usize, Token)]) -> Result<Vec<Instruction>, SyntaxError> {
    let mut parser = Parser { tokens, next: 0, depth: 0, steps: Vec::new() };
    parser.either()?;
    match parser.peek() {
        Token::End => Ok(parser.steps),
        Token::Sign(')') => parser.fail(fault!("parser-closes-nothing")),
        Token::Sign(',') => parser.fail(fault!("parser-comma-out-place")),
        Token::Number(_)
        | Token::Constant(_)
        | Token::Input(_)
        | Token::Unary(_)
        | Token::Binary(_)
        | Token::Sign(_)
        | Token::Relation(_) => parser.fail(fault!("parser-operator-such-missing")),
    }
}

struct Parser<'a> {
    tokens: &'a [(usize, Token)],
    next: usize,
    depth: usize,
    steps: Vec<Instruction>,
}

impl Parser<'_> {
    fn peek(&self) -> Token {
        self.tokens[self.next].1
    }

    fn fail<T>(&self, cause: Fault) -> Result<T, SyntaxError> {
        Err((self.tokens[self.next].0, cause))
    }

    fn take(&mut self, character: char) -> bool {
        let found = self.peek() == Token::Sign(character);
        self.next += usize::from(found);
        found
    }

    fn expect(&mut self, character: char) -> Result<(), SyntaxError> {
        if self.take(character) { Ok(()) } else { self.fail(fault!("parser-missing", character)) }
    }

    fn deeper(&mut self, rule: fn(&mut Self) -> Result<(), SyntaxError>) -> Result<(), SyntaxError> {
        if self.depth == MAX_DEPTH {
            return self.fail(fault!("parser-limit-levels-deep"));
        }
        self.depth += 1;
        rule(self)?;
        self.depth -= 1;
        Ok(())
    }

    fn joined(&mut self, word: usize, part: fn(&mut Self) -> Result<(), SyntaxError>) -> Result<(), SyntaxError> {
        part(self)?;
        while self.peek() == Token::Relation(word) {
            self.next += 1;
            part(self)?;
            self.steps.push(Instruction::Binary(word));
        }
        Ok(())
    }

    fn either(&mut self) -> Result<(), SyntaxError> {
        self.joined(OR, |parser| parser.joined(AND, Self::comparison))
    }

    fn comparison(&mut self) -> Result<(), SyntaxError> {
        let next = |parser: &Self| COMPARISONS.clone().find(|&index| parser.peek() == Token::Relation(index));
        self.sum()?;
        if let Some(index) = next(self) {
            self.next += 1;
            self.sum()?;
            self.steps.push(Instruction::Binary(index));
        }
        if next(self).is_some() { self.fail(fault!("parser-join-two-comparisons")) } else { Ok(()) }
    }

    fn sum(&mut self) -> Result<(), SyntaxError> {
        self.term()?;
        loop {
            let step = match self.peek() {
                Token::Sign('+') => ADD,
                Token::Sign('-') => SUBTRACT,
                Token::Number(_)
                | Token::Constant(_)
                | Token::Input(_)
                | Token::Unary(_)
                | Token::Binary(_)
                | Token::Sign(_)
                | Token::Relation(_)
                | Token::End => return Ok(()),
            };
            self.next += 1;
            self.term()?;
            self.steps.push(step);
        }
    }

    fn term(&mut self) -> Result<(), SyntaxError> {
        self.signed()?;
        loop {
            let step = match self.peek() {
                Token::Sign('*') => MULTIPLY,
                Token::Sign('/') => DIVIDE,
                Token::Sign('(') | Token::Constant(_) | Token::Input(_) | Token::Unary(_) | Token::Binary(_) => {
                    // 2x is a product, but people disagree about 1/2x and e^2x.
                    let after_exponent = self.next >= 2 && self.steps.last() == Some(&POWER) && self.touches_number();
                    if self.steps.last() == Some(&DIVIDE) && self.tokens[self.next - 1].1 != Token::Sign(')')
                        || after_exponent
                    {
                        return self.fail(fault!("parser-could-read-two"));
                    }
                    self.signed()?;
                    self.steps.push(MULTIPLY);
                    continue;
                }
                Token::Number(_) | Token::Sign(_) | Token::Relation(_) | Token::End => return Ok(()),
            };
            self.next += 1;
            self.signed()?;
            self.steps.push(step);
        }
    }

    /// Whether the last token was a number typed on the line; a raised one shares its position with its “^”.
    fn touches_number(&self) -> bool {
        let (last, before) = (self.tokens[self.next - 1], self.tokens[self.next - 2]);
        matches!(last.1, Token::Number(_)) && last.0 != before.0
    }

    fn signed(&mut self) -> Result<(), SyntaxError> {
        if self.take('-') {
            self.deeper(Self::signed)?;
            self.steps.push(Instruction::Negate);
        } else if self.take('+') {
            self.deeper(Self::signed)?;
        } else {
            self.atom()?;
            if self.take('^') {
                self.deeper(Self::signed)?;
                self.steps.push(POWER);
            }
        }
        Ok(())
    }

    fn atom(&mut self) -> Result<(), SyntaxError> {
        let (step, arguments) = match self.peek() {
            Token::Number(value) | Token::Constant(value) => (Instruction::Number(value), 0),
            Token::Input(index) => (Instruction::Input(index), 0),
            Token::Unary(function) => (Instruction::Unary(function), 1),
            Token::Binary(function) => (Instruction::Binary(function), 2),
            Token::Sign('(') => {
                self.next += 1;
                self.deeper(Self::either)?;
                return self.expect(')');
            }
            Token::Sign(_) | Token::Relation(_) | Token::End => return self.fail(fault!("parser-number-or-name")),
        };
        self.next += 1;
        for argument in 0..arguments {
            self.expect(if argument == 0 { '(' } else { ',' })?;
            self.deeper(Self::either)?;
        }
        if arguments > 0 {
            self.expect(')')?;
        }
        self.steps.push(step);
        Ok(())
    }
}
