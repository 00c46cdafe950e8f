// One character or one figure, set by itself to find out whether it can be.
#import "fonts.typ": sans-fonts, serif-fonts

#set document(title: "Sample")
#set text(font: serif-fonts)

#if "svg" in sys.inputs {
  image(bytes(sys.inputs.svg), format: "svg", width: 100%, height: 110pt, fit: "contain", alt: "Sample")
} else {
  // Typst picks a fallback font for a whole run of text, so a character that can be set alone may fail after a word.
  let character = sys.inputs.text + " word " + sys.inputs.text
  [#character #emph(character) #text(font: sans-fonts, character) #raw(character)]
}
