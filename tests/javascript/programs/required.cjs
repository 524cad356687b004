module.exports = require('uuidkit');
