/** For a figure's two groups. They differ in lightness too, and the second is outlined in dashes. */
export const GROUP_COLOURS = [
  { line: '#5440d0', wash: 'rgba(84, 64, 208, 0.11)', disc: '#5440d0', onDisc: '#ffffff' },
  { line: '#b85c00', wash: 'rgba(255, 166, 0, 0.16)', disc: '#ffc65c', onDisc: '#1c1a26' },
]
