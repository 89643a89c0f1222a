// The bundler collects the licence of a package that a script imports, and not of one that a stylesheet does.
import '@fontsource/lilita-one';
import '@fontsource-variable/nunito';
// Lilita One has no Cyrillic. This stands in, and is narrow because Russian words are long.
import '@fontsource/fira-sans-extra-condensed/cyrillic-800.css';
// Each is split by Unicode range, so a page loads only the parts that it shows. One weight serves headings and text.
import '@fontsource/noto-sans-sc/700.css';
import '@fontsource/noto-sans-jp/700.css';
import './fonts.css';
