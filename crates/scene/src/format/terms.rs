//! A model's terms as JSON.

use super::fields::Field;
use super::read::Read;
use super::write::object;
use fitscope_data::table::quoted;
use fitscope_model::terms::{Term, Variable};
use fitscope_numeric::digits::first_few;
use fitscope_words::{fault, t};
use serde_json::Value;

fn variable(field: &Field, inputs: &[String]) -> Read<Variable> {
    let name = field.text()?;
    Variable::named(&name, inputs).ok_or_else(|| {
        let names: Vec<String> = Variable::all(inputs).iter().map(|own| quoted(&own.name)).collect();
        fault!("terms-there-no-input", path = field.path, name = quoted(&name), names = first_few(&names, 20, ", "))
    })
}

pub fn read(field: &Field, inputs: &[String]) -> Read<Term> {
    let term = if let Some(pair) = field.optional("product") {
        field.only(&["product"])?;
        let names = pair.list(&|name| variable(name, inputs))?;
        let [first, second] = names.try_into().or_else(|_| pair.wrong(t!("terms-names-two-inputs")))?;
        Term::Product(first, second)
    } else if let Some(knots) = field.optional("knots") {
        field.only(&["input", "knots"])?;
        Term::Spline(variable(&field.get("input"), inputs)?, knots.whole()?)
    } else {
        field.only(&["input", "degree"])?;
        Term::Powers(variable(&field.get("input"), inputs)?, field.or("degree", 1, Field::whole)?)
    };
    term.check(&field.path).map(|()| term)
}

pub fn write(term: &Term) -> Value {
    let name = |variable: &Variable| Value::from(variable.name.as_str());
    object(match term {
        Term::Powers(variable, degree) => {
            vec![("input", name(variable)), ("degree", (*degree > 1).then_some(*degree).into())]
        }
        Term::Spline(variable, knots) => vec![("input", name(variable)), ("knots", (*knots).into())],
        Term::Product(first, second) => vec![("product", vec![name(first), name(second)].into())],
    })
}
