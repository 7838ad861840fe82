//! Checks each use of a message against the English files, and puts the English text into the code.

use fitscope_locale::messages::Messages;
use fitscope_locale::template::key;
use fitscope_locale::{ENGLISH, folder};
use proc_macro2::TokenStream;
use quote::quote;
use std::collections::BTreeMap;
use std::sync::LazyLock;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, Ident, LitStr, Result, Token, parse_macro_input, parse_quote};

static MESSAGES: LazyLock<Messages> = LazyLock::new(|| Messages::read(ENGLISH));

/// `"id", name, other = value`.
struct Call {
    id: LitStr,
    arguments: BTreeMap<String, Expr>,
}

impl Parse for Call {
    fn parse(input: ParseStream) -> Result<Self> {
        let (id, mut arguments) = (input.parse()?, BTreeMap::new());
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            let name: Ident = input.parse()?;
            let has_value = input.parse::<Option<Token![=]>>()?.is_some();
            let value = if has_value { input.parse()? } else { parse_quote!(#name) };
            if arguments.insert(name.to_string(), value).is_some() {
                return Err(Error::new(name.span(), "This argument is given twice."));
            }
        }
        Ok(Self { id, arguments })
    }
}

fn label_of(call: &Call) -> Result<TokenStream> {
    let fault = |text: String| Error::new(call.id.span(), text);
    let message = MESSAGES.by_id.get(&call.id.value());
    let message = message
        .ok_or_else(|| fault(format!("assets/locales/en has no such message. {}", MESSAGES.faults.join(" "))))?;
    if !message.variables.iter().eq(call.arguments.keys()) {
        return Err(fault(format!("This message takes the arguments {:?}.", message.variables)));
    }
    let (key, english) = (key(&call.id.value()), message.own_template());
    let file = folder(ENGLISH).join(&message.file).display().to_string();
    Ok(quote!({
        // So that Cargo builds the caller again when the file changes.
        const _: usize = include_bytes!(#file).len();
        ::fitscope_words::Label::new(#key, #english)
    }))
}

/// A message in the language in use: a `&'static str` if it has no arguments, and otherwise a `String`.
#[proc_macro]
pub fn t(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let call = parse_macro_input!(input as Call);
    let values = call.arguments.values();
    let said = label_of(&call).map(|label| match values.len() {
        0 => quote!(::fitscope_words::Label::text(#label)),
        _ => quote!(::fitscope_words::Label::fill(#label, &[#(&(#values)),*])),
    });
    said.unwrap_or_else(Error::into_compile_error).into()
}

/// A message and its arguments as a `Fault`.
#[proc_macro]
pub fn fault(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let call = parse_macro_input!(input as Call);
    let values = call.arguments.values();
    let fault = label_of(&call).map(|label| quote!(::fitscope_words::Fault::new(#label, &[#(&(#values)),*])));
    fault.unwrap_or_else(Error::into_compile_error).into()
}

/// A message without arguments as a `Label`, which can stand in a constant.
#[proc_macro]
pub fn label(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let call = Call { id: parse_macro_input!(input as LitStr), arguments: BTreeMap::new() };
    label_of(&call).unwrap_or_else(Error::into_compile_error).into()
}
