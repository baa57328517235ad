// A small ghost with one of everything, and no mistake.
export const files = {
  'descript.txt': 'charset,UTF-8\nsakura.name,こより\nkero.name,もち\n',
  'kibun.ini': 'AFFECT=1\nSPEAKER.Owl=2\nFACE.smile=5\nFACE.kero.smile=10\nFACE.笑顔=5\nLEVEL_FACE.2=smile\nSTYLE=drawl\n',
  'dict/variables.txt': `# variables
// How fond she is.
@var love = 0 in 0..100
@temp 回数 = 0
@fn half(n) = n / 2
@stimulus praise = joy +0.3

# prices
@table
tea | 3

# snack
@genres sweet, フルーツ

# drawl
@style
ing -> in'
`,
  'dict/talk.txt': `# OnBoot
@do love += 1; feel("praise")
こより(smile): 🍡 \${sweet as a} and \${a}, \${greeting}.
kero(smile): \${フルーツ}\\s[5] \${half(love)}

# OnGhostChanging
Over to \${reference0}.

# OnStroke.Head
@id petted
@if active("petted") and length(prices) > 0
> \${snack} -> serve("cake") if love > 3
\\q[\${love},greeting]\\![raise,greeting]
@after 3m -> greeting

# greeting
Hello

# serve
@args item
@local price = length([n for n in prices])
\${item} \${price}

# serve
More \${item}

# talk
@keys \${sweet}, /tea+/
\${Hi|\${greeting}} \${sweet as a} \${a} \${drink}
`,
  'dict/words.csv': `word,pos,genre,title,value
cake,noun,sweet,party,2
"mochi",noun,"sweet","party|new year",1
candy,noun,sweet,,1
りんご,noun,フルーツ,,1
`,
  'dict/events.csv': 'predicate,with,event,news\neat,@sweet,ate,1\n',
  'dict/a.eliza': `synon: @treat gift present
key: like
  decomp: * @sweet * @treat
    reasmb: (2) for \${love}?
    reasmb: goto xnone
key: xnone
  decomp: *
    reasmb: Go on.
`,
  'dict/standard/base.txt': '# variables\n@var std_count = 0\n\n# std.hello\n${drink} ${std_count}\n',
  'dict/standard/drinks.csv': 'word,genre\ntea,drink\n',
  'tests/basic.txt': '# It greets\n@event greeting\nこより: Hello\n@if love == 0\n@stroke Head\n',
  '../../shell/master/surfaces.txt': 'surface0\n{\ncollision0,0,0,9,9,Head\ncollision1,0,9,9,19,Hand\n}\n',
  '../../shell/master/surface0.png': '',
  '../../shell/master/surface5.png': '',
  '../../shell/master/surface10.png': '',
};
