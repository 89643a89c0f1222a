/** Why a file, or a park, was refused. Each follows a colon. */
export const FILES = {
  'file.tooLarge': 'it is larger than {maxKb} kB',
  'file.empty': 'it is empty',
  'file.notJson':
    'line {line}, column {column}: {fault, select, CommaExpected {a comma is missing} ColonExpected {a colon is missing} ValueExpected {a value is missing} PropertyNameExpected {a name in double quotes is missing} CloseBraceExpected {a closing brace is missing} CloseBracketExpected {a closing bracket is missing} UnexpectedEndOfString {a closing quote is missing} EndOfFileExpected {there is text after the end} other {this is not JSON}}',
  'file.tooDeep': 'line {line}: it is nested more than {max} deep',
  'file.keyTwice': 'line {line}: "{key}" is given twice',
  'file.badField': '{field}: {detail}',
  'file.badShape': '{detail}',
  'file.notAFile': 'it is not an ordinary file',
  'file.missing': 'there is no such file',
  'file.unreadable': 'it cannot be read ({detail})',
  'file.newer': 'it is in format {version}, from a newer version of the game; this one reads up to format {max}',

  'blueprint.emptyName': 'a name needs something that can be seen',
  'blueprint.garbledName': 'some letters cannot be read; save the file as UTF-8',
  'blueprint.idTwice': 'another object has the id {id}',
  'blueprint.noParent': 'no object has the id {id}',
  'blueprint.tooDeep': 'parents go round in a ring, or more than {max} deep',
  'blueprint.gustOrder': 'the lower wind comes first',
  'blueprint.noObject': 'no object has the id {id}',

  'park.handmade': 'Handmade park',
  'error.badPark': '{file} is not a usable park: {problem}',
  'error.badEdit': 'That change cannot be made: {problem}',
  'error.notEditing': 'No park is open in the editor',
  'error.noSuchPark': 'That park is no longer in your parks',
  'error.noHandmade': 'No handmade park has been picked',
  'error.folder': 'Could not use the folder {path}: {detail}',
  'error.tooManyParks': 'You have {max} parks, which is the most there is room for. Delete one first',
  'log.parkLost': 'The handmade park left with its host',
};
