// Line drawings on a grid of 24.

export const ICONS = {
  friends:
    'M9 4a3.5 3.5 0 1 0 .01 0M2.5 20c0-8 13-8 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18.5 14.5c2 1 3 3 3 5.5',
  pawn: 'M12 3a3.2 3.2 0 1 0 .01 0M10 9.5C10 14 6 16 6 19c0 2.7 12 2.7 12 0 0-3-4-5-4-9.5',
  code: 'M10 4L8 20M16 4l-2 16M5 9h15M4 15h15',
  bell: 'M4 17h16c-4-4 0-13-8-13S8 13 4 17M10 20.5h4',
  book: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14',
  cup: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5M12 14v6M8 20h8',
  sliders: 'M4 7h8M18 7h2M15 4a3 3 0 1 0 .01 0M4 17h2M12 17h8M9 14a3 3 0 1 0 .01 0',
  die: 'M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 15.5h.01M12 12h.01M15.5 8.5h.01',
  phone: 'M9 3h6q2 0 2 2v14q0 2-2 2H9q-2 0-2-2V5q0-2 2-2M11 17.5h2',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  graph: 'M4 4v16h16M8 15l4-6 3 4 5-8',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  target: 'M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12h.01',
  folder: 'M3 19V5h7l2 3h9v11z',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  home: 'M3 11l9-8 9 8M6 9v11h12V9',
  pause: 'M9 5v14M15 5v14',
  door: 'M10 4H5v16h5M10 12h11M17 8l4 4-4 4',
  cross: 'M7 7l10 10M17 7L7 17',
};
