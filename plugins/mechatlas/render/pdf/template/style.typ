// Colours, type, and the small pieces that every part of the book uses.
#import "fonts.typ": sans-fonts, serif-fonts

#let data = json("data.json")
// Typst hashes all that a function refers to, so the large lists have names of their own.
#let all-parts = data.remove("parts")
#let all-works = data.remove("works")
#let all-figures = data.remove("figures")
#let all-systems = data.remove("systems")
#let is-handout = data.overview == none

#let ink = rgb("#20242e")
#let muted = rgb("#5b6170")
#let hairline = 0.5pt + rgb("#d5d1c7")
#let accent = rgb("#0b5d73")
#let quiet = rgb("#f1efe9")

// The ink and the ground of each kind of badge.
#let tones = (
  direct: (accent, rgb("#dcedf2")),
  indirect: (accent, none),
  unmeasured: (muted, none),
  no-study: (muted, none),
  studied: (muted, quiet),
  shown: (accent, rgb("#dcedf2")),
  partly-shown: (accent, none),
  absent: (ink, quiet),
  untested: (muted, none),
  unrated: (muted, quiet),
  inconclusive: (ink, quiet),
  below-human: (rgb("#9a3706"), rgb("#fce5d6")),
  human-level: (rgb("#1d6335"), rgb("#dcefe0")),
  above-human: (rgb("#2f45a8"), rgb("#e1e6fa")),
  mixed: (rgb("#6b2f8a"), rgb("#efe3f5")),
)

#let sans(size: 8.5pt, ..style, body) = text(font: sans-fonts, size: size, ..style, body)

// A block that is kept on one page loses whatever does not fit. This tells when its data is too long to risk that.
#let is-long(..values, limit: 1300) = {
  let encoded = json.encode(values.pos(), pretty: false)
  encoded.len() > limit or "\"kind\":\"Figure\"" in encoded
}

// A pattern takes far longer to compile than to use, and Typst keeps a function's result.
#let word-longer-than(length) = regex("[^\\s\\u{200b}]{" + str(length + 1) + ",}")

// In large type or a narrow column, even a word of ordinary length may not fit on a line. It may then break anywhere.
#let break-words(width, size, body) = {
  show word-longer-than(int(width / size)): word => context {
    if measure(word).width > width { word.text.clusters().join(sym.zws) } else { word }
  }
  body
}

// A pattern is slow even where it matches nothing. So in a long table, give the body's `words` as a string.
#let fit-words(body, words: none) = layout(room => {
  let is-wide(word) = word.len() * text.size > room.width and measure(word).width > room.width
  if words == none or words.split().any(is-wide) { break-words(room.width, text.size, body) } else { body }
})

// A link to something numbered is described by that number. A link to anything else is described by its page, and so
// every paragraph that holds one would be set again each time the pages shift.
#let target(anchor, noun, numbering: "1") = {
  show figure: none
  pdf.artifact[#figure(none, kind: noun, supplement: noun, numbering: numbering, outlined: false)#label("to-" + anchor)]
}
#let link-to(anchor, body) = link(label("to-" + anchor), body)

// An address that is too long for a PDF has no target, and is plain text.
#let web-link(target, body) = if target == none { body } else { link(target, text(fill: accent, body)) }

// Whole paragraphs of small type, which read better unjustified.
#let fine(..style, body) = {
  set par(justify: false, spacing: 1.1em)
  sans(..style, body)
}

// In other scripts, a font that has a letter may lack its capital.
#let has-capitals = regex("[ -\u{17f}\u{370}-\u{4ff}\u{1e00}-\u{1eff}]+")
#let capitals(words) = words.replace(has-capitals, run => upper(run.text))

#let eyebrow(words) = block(sticky: true, above: 1.2em, below: 0.7em, sans(
  size: 7pt,
  weight: 600,
  tracking: 0.07em,
  fill: muted,
  capitals(words),
))
#let aside(body) = block(fine(size: 8pt, fill: muted, body))
#let qualifier(words) = if words != none {
  h(0.4em, weak: true) + sans(size: 7.5pt, style: "italic", fill: muted, words)
}

#let badge(it, short: false, size: 8pt) = {
  let (colour, ground) = tones.at(it.value, default: (ink, none))
  let outline = if ground == none { (paint: colour, thickness: 0.5pt, dash: if colour == muted { "dashed" }) }
  let mark = if it.mark != "" { pdf.artifact(text(size: 0.8em, it.mark)) + h(0.3em) }
  let words = (if short { it.short } else { it.label }).replace(" ", "\u{a0}")
  let note = if it.note != "" { h(0.4em) + text(size: 0.9em, weight: 400, it.note.replace(" ", "\u{a0}")) }
  box(
    fill: ground,
    stroke: outline,
    radius: 2.5pt,
    inset: (x: 4pt),
    outset: (y: 3pt),
    sans(size: size, weight: 600, fill: colour, hyphenate: false, mark + words + note),
  )
}

// A card's performance with all that qualifies it.
#let graded(ratings, size: 8pt) = {
  badge(ratings.performance, size: size) + qualifier(ratings.qualifier)
  for it in (ratings.certainty, ratings.likeness) { if it != none { h(3pt) + " " + badge(it, size: size) } }
}

#let panel(ground, ..options, body) = block(
  width: 100%,
  fill: ground,
  inset: 11pt,
  radius: 3pt,
  spacing: 1.3em,
  ..options,
  body,
)

// A figure of any shape is fitted into a frame that is at most as tall as it is wide.
#let picture(locator, width) = {
  let svg = all-figures.at(locator.id, default: none)
  if svg == none { return block(width: width, stroke: hairline, inset: 6pt, aside(locator.name)) }
  let drawing = image.with(bytes(svg), format: "svg", fit: "contain", alt: locator.alt)
  // Typst hashes all that a context block uses, so `all-figures` stays outside it.
  context {
    let size = measure(drawing())
    drawing(width: width, height: if size.width >= size.height { auto } else { 110pt })
  }
}

// A plot's SVG, and over it the labels that were lifted out of it, by their SVG attributes.
#let plot-picture(it) = {
  let drawing = image(bytes(it.svg), format: "svg", width: 100% * it.scale, alt: it.alt)
  if it.labels == () { return drawing }
  layout(room => block(width: 100%, {
    let unit = room.width * it.scale / it.width
    drawing
    for label in it.labels {
      let words = sans(
        size: float(label.at("font-size", default: "12.5")) * unit,
        weight: int(label.at("font-weight", default: "400")),
        top-edge: "baseline",
        label.text,
      )
      let shift = (start: 0, middle: 0.5, end: 1).at(label.at("text-anchor", default: "start"))
      place(top + left, dx: float(label.x) * unit - shift * measure(words).width, dy: float(label.y) * unit, words)
    }
  }))
}

// Each opening leaves its title here, for the heads of the pages that follow it. Figures count from 1 again.
#let mark-opening(title) = [#metadata(title)<opening>] + counter(figure.where(kind: image)).update(0)

// Typst sets a book several times and keeps every try in memory. In the first no link can be resolved, so that one
// leaves out most of what has links. It must still have every target.
#let after-first-try(make) = context if query(<opening>) != () { make() }

// Chapters run on, as in an encyclopedia, so that none leaves a page half empty. This starts a new page only if less
// than some room is left on this one.
#let needs(room, above: 0pt) = {
  block(breakable: false, height: room, above: above, below: 0pt)
  v(-room)
}

// A heading whose level is given as in the book, where a card is a chapter inside a part.
#let in-card(level, title) = heading(level: if is-handout { level - 1 } else { level }, title)
