export const categories = {
  label: 'Category',
  all: 'All Categories',
  general: 'General Sound',
  names: {
    hairdryer: 'Hairdryer',
    doorbell: 'Doorbell',
    'dog-sounds': 'Dog Sounds',
    clap: 'Clap',
    'cat-sounds': 'Cat Sounds',
    'appliance-alarm': 'Appliance Alarm',
    'appliance-sounds': 'Appliance Sounds',
    'kettle-boiling': 'Kettle Boiling',
    knock: 'Knock',
    siren: 'Siren',
    'water-running': 'Water Running',
    yell: 'Yell',
  },
};
